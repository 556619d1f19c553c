<?xml version="1.0" encoding="UTF-8"?>
<!-- The games of Play's gallery. Records are kept under the ids, so those never change.
     A size may have a title of its own. For a puzzle, each of its terms is drawn anew with about
     that many "pieces". For a medal, the solver picks a start that fits the pattern "contest".
     Without one, the standard position is played. The opponents in "without" play no medal
     matches in that game, since their habits would spoil it or never show. A game without positions is a random sum.
     "demo" names one of demos.xml, and "chapter" the lesson that teaches how to win.
     The daily puzzle goes round the games that are marked "daily", so neither they nor their order
     may change. -->
<presets>
  <preset id="nim" demo="nim" chapter="nim" daily="yes" without="greedy">
    <title>Nim</title>
    <text>Take one or more chips from one heap.</text>
    <small position="N2 + N3 + N4" pieces="5" contest="N{3-7} + N{4-7} + N{4-8}"><title>Nim 2-3-4</title></small>
    <standard position="N3 + N4 + N5" pieces="8" contest="N{4-9} + N{5-9} + N{6-11}"><title>Nim 3-4-5</title></standard>
    <large position="N5 + N7 + N8 + N11" pieces="11" contest="N{5-9} + N{5-9} + N{7-11} + N{8-13}"><title>Nim 5-7-8-11</title></large>
  </preset>
  <preset id="jim" demo="jim" chapter="jim" daily="yes" without="greedy">
    <title>Jim</title>
    <text>Flip disks in one row, starting with a solid one.</text>
    <small position="J011 + J101" pieces="7" contest="J1{01:2} + J1{01:2} + J{01:3}"/>
    <standard position="J0110 + J1001 + J0100" pieces="7" contest="J1{01:3} + J1{01:3} + J0{01:3}"/>
    <large position="J01101 + J10110 + J00111 + J11001" pieces="15" contest="J1{01:3} + J1{01:3} + J{01:4} + J{01:4}"/>
  </preset>
  <preset id="twenty-one" demo="twenty-one" chapter="take-1-to-4" without="twofold">
    <title>Twenty-One</title>
    <text>Take 1 to 4 chips. Whoever takes the last one loses.</text>
    <small position="misere S13(1-4)" pieces="14"><title>Thirteen</title></small>
    <standard position="misere S21(1-4)" pieces="22"/>
    <large position="misere S39(1-4)" pieces="34"><title>Thirty-Nine</title></large>
  </preset>
  <preset id="small-pyranim" demo="pyranim" chapter="pyranim" daily="yes" without="greedy twofold">
    <title>Small Pyranim</title>
    <text>Take a visible chip, and all that rests on it.</text>
    <small position="P3" pieces="8" contest="P5|P6"/>
    <standard position="P4" pieces="13" contest="P5|P6"/>
    <large position="P5" pieces="19" contest="P5|P6"/>
  </preset>
  <preset id="large-pyranim" demo="pyranim" chapter="pyranim" without="greedy twofold">
    <title>Large Pyranim</title>
    <text>Take a visible chip, and all that rests on it.</text>
    <small position="P6" pieces="19" contest="P7|P8"/>
    <standard position="P8" pieces="26" contest="P8|P9"/>
    <large position="P12" pieces="34" contest="P10|P11|P12"/>
  </preset>
  <preset id="marienbad" demo="marienbad" chapter="misere" daily="yes" without="greedy copier">
    <title>Marienbad</title>
    <text>Nim, but whoever takes the last match loses.</text>
    <small position="misere N1 + N3 + N5" pieces="5"/>
    <standard position="misere N1 + N3 + N5 + N7" pieces="7"/>
    <large position="misere N1 + N3 + N5 + N7 + N9" pieces="9"/>
  </preset>
  <preset id="mixed" demo="sum" chapter="nimbers" daily="yes">
    <title>Mixed Sum</title>
    <text>Several games at once: move in any one of them.</text>
    <small position="N3 + J101 + P2" pieces="4" contest="N{3-6} + J1{01:2} + P{3-4}"/>
    <standard position="N4 + J101 + S7(1-3) + P3" pieces="6" contest="N{4-7} + J1{01:2} + S{6-9}(1-3) + P{3-4}"/>
    <large position="N7 + J1011 + S12(1-4) + P6" pieces="10" contest="N{5-9} + J1{01:3} + S{9-13}(1-4) + P{4-6}"/>
  </preset>
  <preset id="random" demo="sum" chapter="nimbers">
    <title>Random Position</title>
    <text>A new mix of games each time.</text>
  </preset>
  <preset id="kayles" demo="pins" chapter="copying" daily="yes">
    <title>Kayles</title>
    <text>Knock down one pin, or drag across two neighbours.</text>
    <small position="O7(0.77)" pieces="10" contest="O{9-12}(0.77)"/>
    <standard position="O4(0.77) + O7(0.77)" pieces="8" contest="O{4-6}(0.77) + O{7-9}(0.77)"/>
    <large position="O9(0.77) + O13(0.77)" pieces="12" contest="O{7-9}(0.77) + O{10-13}(0.77)"/>
  </preset>
  <preset id="grundy" demo="grundy" chapter="nimbers" without="greedy">
    <title>Grundy’s Game</title>
    <text>Cut a heap into two unequal heaps.</text>
    <small position="Grundy(8)" pieces="20" contest="Grundy({12-16})"/>
    <standard position="Grundy(5) + Grundy(9)" pieces="18" contest="Grundy({7-9}) + Grundy({10-13})"/>
    <large position="Grundy(11) + Grundy(13)" pieces="28" contest="Grundy({10-13}) + Grundy({14-17})"/>
  </preset>
  <preset id="lasker" demo="lasker" chapter="nimbers" without="greedy">
    <title>Lasker’s Nim</title>
    <text>Take chips from a heap, or cut it in two.</text>
    <small position="Lasker(3) + Lasker(4)" pieces="8" contest="Lasker({4-7}) + Lasker({5-8})"/>
    <standard position="Lasker(2) + Lasker(5) + Lasker(7)" pieces="8" contest="Lasker({2-5}) + Lasker({5-7}) + Lasker({6-8})"/>
    <large position="Lasker(5) + Lasker(7) + Lasker(9)" pieces="14" contest="Lasker({4-7}) + Lasker({6-9}) + Lasker({8-11})"/>
  </preset>
  <preset id="wythoff" demo="wythoff" chapter="queen" without="greedy twofold">
    <title>Wythoff</title>
    <text>Race a queen to the corner.</text>
    <small position="Wythoff(7,5)" pieces="7" contest="Wythoff({12-16},{9-13})"/>
    <standard position="Wythoff(11,8)" pieces="11" contest="Wythoff({14-18},{10-15})"/>
    <large position="Wythoff(15,12)" pieces="15" contest="Wythoff({16-19},{12-17})"/>
  </preset>
  <preset id="chomp" demo="chomp" chapter="chomp" without="greedy twofold">
    <title>Chomp</title>
    <text>Bite the chocolate, and leave the poison.</text>
    <small position="Chomp(4,4,4)" pieces="12" contest="Chomp({a=5-6},{a},{a},{a})"/>
    <standard position="Chomp(6,6,6,6)" pieces="20" contest="Chomp({a=6-7},{a},{a},{a})"/>
    <large position="Chomp(8,8,8,8,8)" pieces="34" contest="Chomp({a=7-8},{a},{a},{a},{a})"/>
  </preset>
  <preset id="stairs" demo="stairs" chapter="disguises" without="twofold">
    <title>Staircase Nim</title>
    <text>Move chips down one step at a time.</text>
    <small position="Stairs(2,1,3)" pieces="8" contest="Stairs({1-4},{1-3},{2-4})"/>
    <standard position="Stairs(1,3,2,2)" pieces="14" contest="Stairs({1-4},{1-3},{2-4},{1-3})"/>
    <large position="Stairs(3,2,4,1,2)" pieces="18" contest="Stairs({1-4},{1-3},{2-4},{1-3},{1-4})"/>
  </preset>
  <preset id="turtles" demo="turtles" chapter="disguises" without="greedy twofold">
    <title>Turning Turtles</title>
    <text>Turn one or two turtles, ending on an upright one.</text>
    <small position="Turtles(THHTH)" pieces="8" contest="Turtles({HT:7}H)"/>
    <standard position="Turtles(THTTHHH)" pieces="12" contest="Turtles({HT:9}H)"/>
    <large position="Turtles(THTTHTTTHHTH)" pieces="20" contest="Turtles({HT:11}H)"/>
  </preset>
  <preset id="mock-turtles" demo="mock-turtles" chapter="coins" without="greedy copier twofold">
    <title>Mock Turtles</title>
    <text>Turn up to three turtles, ending on an upright one.</text>
    <small position="MockTurtles(HTHHH)" pieces="10" contest="MockTurtles({HHHT:10}H)"/>
    <standard position="MockTurtles(THHTHHH)" pieces="14" contest="MockTurtles({HHHT:11}H)"/>
    <large position="MockTurtles(THHTTHTHHTH)" pieces="20" contest="MockTurtles({HHHT:12}H)"/>
  </preset>
  <preset id="ruler" demo="ruler" chapter="coins" without="greedy twofold">
    <title>Ruler</title>
    <text>Turn a run of coins, ending on a head.</text>
    <small position="Ruler(THTHH)" pieces="8" contest="Ruler({HT:9}H)"/>
    <standard position="Ruler(HTHTTHTH)" pieces="12" contest="Ruler({HT:10}H)"/>
    <large position="Ruler(THHTHTTHHTH)" pieces="20" contest="Ruler({HT:11}H)"/>
  </preset>
  <preset id="fibonacci" demo="fibonacci" chapter="fibonacci" without="greedy twofold">
    <title>Fibonacci Nim</title>
    <text>Take up to twice what was last taken.</text>
    <small position="Fibonacci(10,9)" pieces="14" contest="Fibonacci({17-24})"/>
    <standard position="Fibonacci(20,19)" pieces="22" contest="Fibonacci({22-32})"/>
    <large position="Fibonacci(33,32)" pieces="36" contest="Fibonacci({30-40})"/>
  </preset>
  <preset id="own-rule" demo="own-rule" chapter="own-game" without="greedy copier twofold">
    <title>Subtract a Square</title>
    <text>Take 1, 4, 9 or any other square number of chips.</text>
    <small position="S14(square(k))" pieces="20" contest="S{13-15}(square(k)) + S{13-15}(square(k)) + S{13-15}(square(k)) + S{13-15}(square(k)) + S{4-6}(square(k))"/>
    <standard position="S21(square(k))" pieces="28" contest="S{10-15}(square(k)) + S{10-15}(square(k)) + S{10-15}(square(k)) + S{5-8}(square(k))"/>
    <large position="S18(square(k)) + S29(square(k))" pieces="30" contest="S{13-19}(square(k)) + S{18-24}(square(k)) + S{26-34}(square(k))"/>
  </preset>
  <preset id="cram" demo="cram" chapter="copying" without="greedy twofold">
    <title>Cram</title>
    <text>Lay dominoes until there is no room for another.</text>
    <small position="Cram(3x4)" pieces="12" contest="Cram(3x6)|Cram(4x5)"/>
    <standard position="Cram(4x5)" pieces="17" contest="Cram(5x5)|Cram(3x8)|Cram(4x6)"/>
    <large position="Cram(5x6)" pieces="22" contest="Cram(5x5)|Cram(5x6)"/>
  </preset>
  <preset id="hackenbush" demo="hackenbush" chapter="nimbers" without="greedy twofold">
    <title>Hackenbush</title>
    <text>Cut an edge, and what is loose falls.</text>
    <small position="Hackenbush(house)" pieces="7" contest="Hackenbush(house)|Hackenbush(dog) + Hackenbush(ladder(2))"/>
    <standard position="Hackenbush(flower) + Hackenbush(dog)" pieces="7" contest="Hackenbush(house) + Hackenbush(dog)|Hackenbush(umbrella) + Hackenbush(dog)"/>
    <large position="Hackenbush(tree) + Hackenbush(house)" pieces="8" contest="Hackenbush(tree) + Hackenbush(house)|Hackenbush(umbrella) + Hackenbush(house)|Hackenbush(tree) + Hackenbush(dog)"/>
  </preset>
  <preset id="node-kayles" demo="node-kayles" chapter="graphs" without="greedy twofold">
    <title>Node Kayles</title>
    <text>Take a point, with all its neighbours.</text>
    <small position="NodeKayles(grid(3x4))" pieces="9" contest="NodeKayles(path({17-20}))"/>
    <standard position="NodeKayles(petersen(7,2))" pieces="13" contest="NodeKayles(grid(4x{6-7}))|NodeKayles(path({24-28}))"/>
    <large position="NodeKayles(grid(4x6))" pieces="18" contest="NodeKayles(grid(3x{8-9}))"/>
  </preset>
  <preset id="arc-kayles" demo="arc-kayles" chapter="graphs" without="greedy twofold">
    <title>Arc Kayles</title>
    <text>Take an edge, with both its ends.</text>
    <small position="ArcKayles(cycle(9))" pieces="9" contest="ArcKayles(path({21-25}))"/>
    <standard position="ArcKayles(petersen(7,2))" pieces="14" contest="ArcKayles(path({22-26}))|ArcKayles(petersen(10,{2-3}))"/>
    <large position="ArcKayles(petersen(9,2))" pieces="20" contest="ArcKayles(petersen(10,{2-4}))"/>
  </preset>
  <preset id="grim" demo="grim" chapter="graphs" without="greedy twofold">
    <title>Grim</title>
    <text>Take a point that still has an edge.</text>
    <small position="Grim(cycle(7))" pieces="7" contest="Grim(path({12-14}))"/>
    <standard position="Grim(grid(3x3))" pieces="10" contest="Grim(grid(3x4))|Grim(petersen(6,2))"/>
    <large position="Grim(grid(3x5))" pieces="14" contest="Grim(grid(3x5))|Grim(petersen(7,2))"/>
  </preset>
  <preset id="arrows" demo="arrows" chapter="nimbers" without="greedy twofold">
    <title>Arrows</title>
    <text>Slide a counter along an arrow.</text>
    <small position="Arrows(1>2 1>3 2>4 2>5 3>4 4>5: 1 2)" pieces="6" contest="Arrows(1>3 1>4 2>4 2>5 3>6 3>8 4>6 4>7 5>7 6>8 7>8 7>9: 1 1 {1-2} {2-5} {3-5})"/>
    <standard position="Arrows(1>3 1>4 2>4 2>5 3>6 3>8 4>6 4>7 5>7 6>8 7>8 7>9: 1 2 4)" pieces="8" contest="Arrows(1>3 1>4 2>4 2>5 3>6 3>8 4>6 4>7 5>7 6>8 7>8 7>9: 1 1 {1-2} {2-5} {3-5})"/>
    <large position="Arrows(1>3 1>4 2>4 2>5 3>6 3>8 4>6 4>7 5>7 6>8 7>8 7>9: 1 1 2 3 5)" pieces="11" contest="Arrows(1>3 1>4 2>4 2>5 3>6 3>8 4>6 4>7 5>7 6>8 7>8 7>9: 1 2 {1-2} {1-4} {3-5})"/>
  </preset>
  <preset id="nimble" demo="arrows" chapter="graphs" without="greedy">
    <title>Nimble</title>
    <text>Slide a counter any distance towards 0.</text>
    <small position="Arrows(nimble(4): 2 3 4)" pieces="6" contest="Arrows(nimble(6): {3-5} {4-6} {5-6} {5-6})"/>
    <standard position="Arrows(nimble(5): 3 4 5)" pieces="8" contest="Arrows(nimble(6): {2-5} {4-6} {5-6} {5-6})"/>
    <large position="Arrows(nimble(6): 3 4 5 6)" pieces="11" contest="Arrows(nimble(6): {2-5} {3-6} {4-6} {5-6} {5-6})"/>
  </preset>
  <preset id="euclid" demo="euclid" chapter="own-game" without="greedy twofold">
    <title>Euclid</title>
    <text>Take a multiple of one heap from the other.</text>
    <small position="Euclid(12,7)" pieces="16" contest="Euclid({8-13},{14-24}) + Euclid({5-8},{11-18})"/>
    <standard position="Euclid(25,7)" pieces="28" contest="Euclid({8-13},{14-24}) + Euclid({5-8},{11-18})"/>
    <large position="Euclid(47,13)" pieces="45" contest="Euclid({8-13},{14-24}) + Euclid({5-8},{11-18}) + Euclid({3-5},{7-11})"/>
  </preset>
  <preset id="empty-and-divide" demo="empty-and-divide" chapter="own-game" without="greedy copier twofold">
    <title>Empty and Divide</title>
    <text>Throw one heap away, and share out the other.</text>
    <small position="Empty and Divide(4,7)" pieces="12" contest="Empty and Divide({5-9},{8-14}) + Empty and Divide({4-8},{9-13})"/>
    <standard position="Empty and Divide(6,9)" pieces="18" contest="Empty and Divide({7-12},{12-18}) + Empty and Divide({6-10},{11-17})"/>
    <large position="Empty and Divide(14,19)" pieces="26" contest="Empty and Divide({9-14},{15-22}) + Empty and Divide({6-10},{11-17}) + Empty and Divide({4-8},{9-13})"/>
  </preset>
  <preset id="moore" demo="moore" chapter="rules" without="greedy twofold">
    <title>Moore’s Nim</title>
    <text>Take chips from one heap, or from two.</text>
    <small position="Moore(2,3,5,6)" pieces="12" contest="Moore({3-5},{4-7},{5-7},{5-7})"/>
    <standard position="Moore(3,5,6,7)" pieces="16" contest="Moore({4-7},{5-7},{6-9},{7-10})"/>
    <large position="Moore(4,8,9,15)" pieces="24" contest="Moore({5-8},{7-9},{8-11},{9-15})"/>
  </preset>
  <preset id="thirty-one" demo="thirty-one" chapter="rules" without="twofold">
    <title>Thirty-One</title>
    <text>Play cards from 1 to 6, and never pass 31.</text>
    <small position="Thirty-One(17,3,3,3,3,3,3)" pieces="8" contest="Thirty-One"/>
    <standard position="Thirty-One" pieces="8" contest="Thirty-One"/>
    <large position="Thirty-One(40,4,4,4,4,4,4)" pieces="8" contest="Thirty-One"/>
  </preset>
  <preset id="twins" demo="twins" chapter="coins" without="greedy twofold">
    <title>Twins</title>
    <text>Turn exactly two coins, ending on a head.</text>
    <small position="Twins(THTHH)" pieces="8" contest="Twins({HHT:10}H)"/>
    <standard position="Twins(THHTHTH)" pieces="14" contest="Twins({HHT:11}H)"/>
    <large position="Twins(THHTHTHHTHH)" pieces="20" contest="Twins({HHT:12}H)"/>
  </preset>
  <preset id="turnips" demo="turnips" chapter="coins" without="greedy twofold">
    <title>Turnips</title>
    <text>Turn three evenly spaced coins, ending on a head.</text>
    <small position="Turnips(TTHTTHH)" pieces="10" contest="Turnips({HHT:15}H)"/>
    <standard position="Turnips(TTHTHHTHH)" pieces="16" contest="Turnips({HHT:16}H)"/>
    <large position="Turnips(THHTHHTHHTHTH)" pieces="24" contest="Turnips({HHT:17}H)"/>
  </preset>
  <preset id="turning-corners" demo="turning-corners" chapter="coins" without="greedy twofold">
    <title>Turning Corners</title>
    <text>Turn the four corners of a rectangle.</text>
    <small position="Turning Corners(TTH/HTH/TTH)" pieces="9" contest="Turning Corners({HT:4}/{HT:4}/{HT:4}/{HT:3}H)"/>
    <standard position="Turning Corners(TTHT/THTH/HTHH/THTH)" pieces="16" contest="Turning Corners({HT:5}/{HT:5}/{HT:5}/{HT:4}H)"/>
    <large position="Turning Corners(TTHTH/THTHT/HTHTH/THHTT/HTTHH)" pieces="25" contest="Turning Corners({HT:5}/{HT:5}/{HT:5}/{HT:5}/{HT:4}H)"/>
  </preset>
  <preset id="rugs" demo="rugs" chapter="coins" without="greedy twofold">
    <title>Rugs</title>
    <text>Turn a whole rectangle of coins.</text>
    <small position="Rugs(HTH/THH)" pieces="6" contest="Rugs({HT:4}/{HT:4}/{HT:3}H)"/>
    <standard position="Rugs(THTH/HTHT/THHT)" pieces="12" contest="Rugs({HT:4}/{HT:4}/{HT:4}/{HT:3}H)"/>
    <large position="Rugs(THTHH/HTHTT/THHTH/HTTHH)" pieces="20" contest="Rugs({HT:5}/{HT:5}/{HT:5}/{HT:4}H)"/>
  </preset>
</presets>
