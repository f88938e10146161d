// Needs no headers, so that it compiles for any target.
int printf(const char *, ...);

static char Composite[10000];

static int steps(unsigned N) {
  int Count = 0;
  for (; N > 1; ++Count)
    N = N % 2 ? 3 * N + 1 : N / 2;
  return Count;
}

int main(void) {
  int Primes = 0, Longest = 0;
  double Sum = 0;
  for (int I = 2; I < 10000; ++I) {
    if (Composite[I])
      continue;
    ++Primes;
    Sum += 1.0 / I;
    for (int J = 2 * I; J < 10000; J += I)
      Composite[J] = 1;
    if (I < 30 && steps(I) > Longest)
      Longest = steps(I);
  }
  printf("%d primes, %.2f, %d steps\n", Primes, Sum, Longest);
}
