// A lexer. Neighbouring work-items are in different states.

// RUN: %host "%s" -o "%t.host" && "%t.host" > "%t.launch"
// RUN: %opencl -mcpu=gfx900 "%s" -o - | cat - "%t.launch" > "%t.wave64.ll"
// RUN: %opencl -mcpu=gfx1100 "%s" -o - | cat - "%t.launch" > "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx900 "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx900 -llc-arg=-global-isel "%t.wave64.ll"
// RUN: %simulate -mcpu=gfx1100 "%t.wave32.ll"
// RUN: %simulate -mcpu=gfx1100 -llc-arg=-O0 "%t.wave32.ll"

// RUN: opt -passes='print<uniformity>' -disable-output "%t.wave32.ll" 2>&1 | FileCheck "%s"
// CHECK: DIVERGENT: switch

kernel void test(global const uint *in, global uint *out) {
  uint id = __builtin_amdgcn_workitem_id_x();
  enum { Space, Number, Word, String, Escape, Done } state = Space;
  uint tokens = 0, value = 0;
  for (uint i = id; state != Done && i < id + 48; ++i) {
    uint c = in[i] % 32;
    switch (state) {
    case Space:
      ++tokens;
      state = c < 10 ? Number : c < 26 ? Word : c < 30 ? String : Done;
      break;
    case Number:
      if (c < 20)
        value = 10 * value + c % 10;
      else
        state = Space;
      break;
    case Word:
      if (c >= 24)
        state = Space;
      value ^= c << (i % 8);
      break;
    case String:
      state = c < 6 ? Escape : c > 26 ? Space : String;
      break;
    default:
      value += in[c];
      state = String;
    }
  }
  out[id] = value << 9 | tokens << 3 | state;
}
