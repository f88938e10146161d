// Each work-item counts the Collatz steps of its own number, up to 200.

kernel void collatz(global const uint *numbers, global uint *steps) {
  uint id = __builtin_amdgcn_workitem_id_x();
  uint count = 0;
  for (uint x = numbers[id]; x > 1 && count < 200; ++count)
    x = x % 2 ? 3 * x + 1 : x / 2;
  steps[id] = count;
}
