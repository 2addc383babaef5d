#!/bin/sh
# Maps the sources in this folder to sky130 cells. It needs Yosys, and Unroll built.
# Usage: sh map.sh sky130_fd_sc_hd__tt_025C_1v80.lib
set -e
liberty=$(realpath "$1")
cd "$(dirname "$0")"

# Usage: map DESIGN COMMENT
map() {
  yosys -q -p "
    read_verilog $1.v; synth -flatten -nofsm -top $1; setundef -zero; opt_clean -purge
    dfflibmap -liberty $liberty; abc -liberty $liberty -dont_use *lpflow* -dont_use *probe* -dont_use *_0
    read_liberty -lib $liberty; setattr -mod -unset keep_hierarchy; flatten -noscopeinfo; rename -hide w:*.*
    opt_clean -purge; rename -wire -suffix _ff t:*dfrtp*
    rename -enumerate -pattern n% w:*; rename -enumerate -pattern g% c:*; write_verilog -noattr mapped.v"
  node ../../../out/main/unroll.cjs convert mapped.v -o tidy.v
  { echo "// $2"; sed -E 's/\\(\w+)\[([0-9]+)\]_ff /\1_ff\2/' tidy.v; } >"../$1.v"
  rm mapped.v tidy.v
}

map adder_lock 'A lock with a serial code. Which bits on `code` raise `unlocked`?'
map vault 'A vault with a long serial key. Which bits on `key` raise `success`, and what does `message` say then?'
