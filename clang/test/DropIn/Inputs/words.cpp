#include <algorithm>
#include <iostream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <vector>

int main() {
  std::istringstream Text("the lane and the wave and the mask");
  std::map<std::string, int> Counts;
  for (std::string Word; Text >> Word;)
    ++Counts[Word];
  std::vector<std::pair<std::string, int>> Sorted(Counts.begin(), Counts.end());
  std::stable_sort(Sorted.begin(), Sorted.end(),
                   [](auto &A, auto &B) { return A.second > B.second; });
  for (auto &[Word, Count] : Sorted)
    std::cout << Word << '=' << Count << ' ';
  try {
    return Counts.at("exec");
  } catch (const std::out_of_range &) {
    std::cout << "caught\n";
  }
}
