export const SMALL_DEF = String.raw`VERSION 5.8 ;
BUSBITCHARS "[]" ; # a comment; with a semicolon
DESIGN small ;
UNITS DISTANCE MICRONS 1000 ;
PROPERTYDEFINITIONS COMPONENT note STRING "a ; b" ; END PROPERTYDEFINITIONS
DIEAREA ( 0 0 ) ( 9000 5440 ) ;
ROW row0 unithd 0 0 N DO 9 BY 1 STEP 460 0 ;
COMPONENTS 3 ;
  - core/first sky130_fd_sc_hd__nand2_1 + PLACED ( 0 0 ) N ;
  - __proto__ sky130_fd_sc_hd__nor2_1 + PLACED ( 1380 0 ) FN ;
  - filler sky130_fd_sc_hd__fill_2 + SOURCE DIST + FIXED ( 2760 0 ) N ;
END COMPONENTS
PINS 4 ;
  - d[0] + NET d[0] + DIRECTION INPUT + USE SIGNAL + LAYER met2 ( -70 -70 ) ( 70 70 ) + PLACED ( 200 5000 ) N ;
  - d[1] + NET d[1] + DIRECTION INPUT ;
  - y + NET result + DIRECTION OUTPUT ;
  - VPWR + NET VPWR + SPECIAL + DIRECTION INOUT + USE POWER ;
END PINS
SPECIALNETS 1 ;
  - VPWR ( * VPWR ) ( __proto__ B ) + USE POWER + ROUTED met1 480 + SHAPE FOLLOWPIN ( 0 2720 ) ( 4140 * ) ;
END SPECIALNETS
NETS 4 ;
  - d[0] ( PIN d[0] ) ( core/first A ) + ROUTED met2 ( 200 5000 ) ( * 1200 ) M1M2_PR ;
  - d[1] ( PIN d[1] ) ( core/first B ) ;
  - mid\[3\] ( core/first Y ) ( __proto__ A + SYNTHESIZED )
    + ROUTED met1 ( 700 1200 0 ) ( 1600 * )
    NEW li1 ( 700 1200 ) L1M1_PR_MR + USE SIGNAL ;
  - result ( __proto__ Y ) ;
END NETS
END DESIGN
`;
