<?xml version="1.0" encoding="UTF-8"?>
<!-- Short games that teach a rule. In each turn the person moves "to" a position, and the computer
     may "reply". The person wins. Every game has a demonstration under its own id. -->
<demos>
  <demo id="nim" position="N3 + N4">
    <title>How to Play Nim</title>
    <turn to="N3 + N3" reply="N2 + N3"><text>You take turns at taking chips. Click the chip that is lifted.</text></turn>
    <turn to="N2 + N1" reply="N2 + N0"><text>You may take several, all from one heap. A click takes that chip and all above it.</text></turn>
    <turn to="N0 + N0"><text>Whoever takes the last chip wins. Take both!</text></turn>
  </demo>
  <demo id="marienbad" position="misere N3 + N4">
    <title>How to Play Marienbad</title>
    <turn to="misere N3 + N3" reply="misere N2 + N3"><text>You take turns at taking matches. Click the match that is lifted.</text></turn>
    <turn to="misere N2 + N1" reply="misere N2 + N0"><text>You may take several, all from one heap. A click takes that match and all above it.</text></turn>
    <turn to="misere N1 + N0" reply="misere N0 + N0"><text>Here whoever takes the last match loses. Leave it for the computer!</text></turn>
  </demo>
  <demo id="jim" position="J101 + J100">
    <title>How to Play Jim</title>
    <turn to="J100 + J100" reply="J100 + J010"><text>You take turns at flipping disks in one row. Click the marked disk, and then Confirm.</text></turn>
    <turn to="J010 + J010" reply="J010 + J000"><text>You may flip several, but the leftmost must be solid, in the colour of this text. Flip the two that are marked.</text></turn>
    <turn to="J000 + J000"><text>Whoever leaves no solid disk wins. Flip the last one!</text></turn>
  </demo>
  <demo id="take-away" position="S9(1-3)">
    <title>How to Play Take-Away</title>
    <turn to="S8(1-3)" reply="S7(1-3)"><text>You take turns at taking chips. Click the chip that is lifted.</text></turn>
    <turn to="S4(1-3)" reply="S2(1-3)"><text>Only some numbers may be taken: here 1, 2 or 3. Take three.</text></turn>
    <turn to="S0(1-3)"><text>Whoever takes the last chip wins. Take both!</text></turn>
  </demo>
  <demo id="twenty-one" position="misere S12(1-4)">
    <title>How to Play Twenty-One</title>
    <turn to="misere S11(1-4)" reply="misere S10(1-4)"><text>You take turns at taking chips. Click the chip that is lifted.</text></turn>
    <turn to="misere S6(1-4)" reply="misere S3(1-4)"><text>You may take up to four. A click takes that chip and all above it.</text></turn>
    <turn to="misere S1(1-4)" reply="misere S0(1-4)"><text>Here whoever takes the last chip loses. Leave it for the computer!</text></turn>
  </demo>
  <demo id="pyranim" position="P4">
    <title>How to Play Pyranim</title>
    <turn to="UUUUDUDDDD" reply="UUUUDDUDDD"><text>You take turns at taking a bright chip. The dull ones are covered. Take the top one.</text></turn>
    <turn to="UDUUUDUDDD" reply="UDUDUUUDDD"><text>A chip that loses a support goes too. Take the lowest marked chip, and watch the others follow.</text></turn>
    <turn to="UDUDUUDUDD" reply="UDUDUDUUDD"><text>Chips that were covered can be taken once they show. Take the marked one.</text></turn>
    <turn to="UDUDUDUDUD"><text>Whoever takes the last chip wins. Take it!</text></turn>
  </demo>
  <demo id="pins" position="O7(0.77)">
    <title>How to Play Kayles</title>
    <turn to="O3(0.77) + O3(0.77)" reply="O1(0.77) + O3(0.77)"><text>You take turns at knocking down pins. Click the one that is marked.</text></turn>
    <turn to="O1(0.77) + O1(0.77)" reply="O0(0.77) + O1(0.77)"><text>You may also take two that stand side by side. Drag from one to the other.</text></turn>
    <turn to="O0(0.77) + O0(0.77)"><text>Whoever knocks down the last pin wins. Take it!</text></turn>
  </demo>
  <demo id="sum" position="N2 + J10 + P1">
    <title>How to Play Several Games at Once</title>
    <turn to="N2 + J10 + UDUD" reply="N1 + J10 + UDUD"><text>On your turn you move in just one game. Take the marked chip of the pyramid.</text></turn>
    <turn to="N1 + J01 + UDUD" reply="N1 + J00 + UDUD"><text>Each game keeps its own rule. Flip both disks, and then click Confirm.</text></turn>
    <turn to="N0 + J00 + UDUD"><text>Whoever makes the very last move on the table wins. Take the last chip!</text></turn>
  </demo>
  <demo id="grundy" position="Grundy(8)">
    <title>How to Play Grundy’s Game</title>
    <turn to="Grundy(7) + Grundy(1)" reply="Grundy(6) + Grundy(1) + Grundy(1)"><text>You take turns at cutting a heap in two. Click the marked link.</text></turn>
    <turn to="Grundy(4) + Grundy(2) + Grundy(1) + Grundy(1)" reply="Grundy(3) + Grundy(1) + Grundy(2) + Grundy(1) + Grundy(1)"><text>The two parts must differ in size, so the middle link cannot be cut. Cut the marked one.</text></turn>
    <turn to="Grundy(2) + Grundy(1) + Grundy(1) + Grundy(2) + Grundy(1) + Grundy(1)"><text>Heaps of 1 and 2 cannot be cut. Whoever makes the last cut wins!</text></turn>
  </demo>
  <demo id="lasker" position="Lasker(5)">
    <title>How to Play Lasker’s Nim</title>
    <turn to="Lasker(3) + Lasker(2)" reply="Lasker(2) + Lasker(2)"><text>On your turn you may cut a heap in two. Click the marked link.</text></turn>
    <turn to="Lasker(0) + Lasker(2)" reply="Lasker(0) + Lasker(1)"><text>Or you may take chips. A click takes that chip and the rest of its heap.</text></turn>
    <turn to="Lasker(0) + Lasker(0)"><text>Whoever takes the last chip wins. Take it!</text></turn>
  </demo>
  <demo id="wythoff" position="Wythoff(6,5)">
    <title>How to Play Wythoff</title>
    <turn to="Wythoff(6,3)" reply="Wythoff(5,3)"><text>You take turns at moving the one queen. Click the marked square below her.</text></turn>
    <turn to="Wythoff(3,1)" reply="Wythoff(3,0)"><text>She goes left, down or diagonally, as far as you like. Try the diagonal.</text></turn>
    <turn to="Wythoff(0,0)"><text>Whoever brings her to the corner wins. Go there!</text></turn>
  </demo>
  <demo id="chomp" position="Chomp(4,4,4)">
    <title>How to Play Chomp</title>
    <turn to="Chomp(4,4,3)" reply="Chomp(4,3,3)"><text>You take turns at biting the chocolate. Click the marked square.</text></turn>
    <turn to="Chomp(4,1,1)" reply="Chomp(4)"><text>A bite takes all that is above it and to its right. Click the lowest marked square on the left.</text></turn>
    <turn to="Chomp(1)"><text>Whoever is left with only the poison loses. Eat all the rest!</text></turn>
  </demo>
  <demo id="stairs" position="Stairs(0,1,2)">
    <title>How to Play Staircase Nim</title>
    <turn to="Stairs(0,2,1)" reply="Stairs(0,3,0)"><text>You take turns at moving chips down one step. Click the chip that is lifted.</text></turn>
    <turn to="Stairs(3,0,0)" reply="Stairs(2,0,0)"><text>You may move several from one step. A click moves that chip and all above it.</text></turn>
    <turn to="Stairs(0,0,0)"><text>From the lowest step they leave. Whoever takes the last chip wins!</text></turn>
  </demo>
  <demo id="turtles" position="Turtles(HTHHH)">
    <title>How to Play Turning Turtles</title>
    <turn to="Turtles(HTHHT)" reply="Turtles(HTHTT)"><text>You take turns at turning turtles over. Click the marked turtle, and then Confirm.</text></turn>
    <turn to="Turtles(HHTTT)" reply="Turtles(HTTTT)"><text>With an upright turtle, you may turn one more to its left. Click both that are marked.</text></turn>
    <turn to="Turtles(TTTTT)"><text>Whoever leaves no turtle upright wins. Turn the last one!</text></turn>
  </demo>
  <demo id="mock-turtles" position="MockTurtles(TTHHH)">
    <title>How to Play Mock Turtles</title>
    <turn to="MockTurtles(TTHHT)" reply="MockTurtles(TTHTT)"><text>You take turns at turning turtles over. Click the marked turtle, and then Confirm.</text></turn>
    <turn to="MockTurtles(HHTTT)" reply="MockTurtles(HTTTT)"><text>With an upright turtle, you may turn up to two more to its left. Click all three that are marked.</text></turn>
    <turn to="MockTurtles(TTTTT)"><text>Whoever leaves no turtle upright wins. Turn the last one!</text></turn>
  </demo>
  <demo id="ruler" position="Ruler(TTHHH)">
    <title>How to Play Ruler</title>
    <turn to="Ruler(TTHHT)" reply="Ruler(TTHTT)"><text>You take turns at turning coins. Click the marked head (H).</text></turn>
    <turn to="Ruler(HHTTT)" reply="Ruler(HTTTT)"><text>You may turn any run of coins that ends on a head. Drag across the three that are marked.</text></turn>
    <turn to="Ruler(TTTTT)"><text>Whoever leaves no head wins. Turn the last one!</text></turn>
  </demo>
  <demo id="fibonacci" position="Fibonacci(10,9)">
    <title>How to Play Fibonacci Nim</title>
    <turn to="Fibonacci(8,4)" reply="Fibonacci(7,2)"><text>The first move takes any number of chips, but not all. Take the two that are lifted.</text></turn>
    <turn to="Fibonacci(5,4)" reply="Fibonacci(3,3)"><text>Then you may take up to twice what was just taken. The computer took one, so take two.</text></turn>
    <turn to="Fibonacci(0,0)"><text>Whoever takes the last chip wins. Take all three!</text></turn>
  </demo>
  <demo id="own-rule" position="S16(square(k))">
    <title>How to Play by a Formula</title>
    <turn to="S15(square(k))" reply="S14(square(k))"><text>A formula says how many chips may be taken: here any square number. Take one.</text></turn>
    <turn to="S10(square(k))" reply="S9(square(k))"><text>A click on a bright chip takes it and all above it. Take four.</text></turn>
    <turn to="S0(square(k))"><text>Whoever takes the last chip wins. Nine is a square!</text></turn>
  </demo>
  <demo id="invented" position="Game(4,6: (a,b) -&gt; (a-k,b); (a,b-k); (a-k,b-k))">
    <title>How to Play on a Tray</title>
    <turn to="Game(4,5: (a,b) -&gt; (a-k,b); (a,b-k); (a-k,b-k))" reply="Game(4,3: (a,b) -&gt; (a-k,b); (a,b-k); (a-k,b-k))"><text>A click takes a chip and all above it. Click the lifted chip, and then Confirm.</text></turn>
    <turn to="Game(2,1: (a,b) -&gt; (a-k,b); (a,b-k); (a-k,b-k))" reply="Game(2,0: (a,b) -&gt; (a-k,b); (a,b-k); (a-k,b-k))"><text>Some moves change two heaps. Click the lowest lifted chip of one, and arrows show what can follow.</text></turn>
    <turn to="Game(0,0: (a,b) -&gt; (a-k,b); (a,b-k); (a-k,b-k))"><text>Where only one move fits a click, it is made at once. Take the last chips! The real game’s rule is at the top.</text></turn>
  </demo>
  <demo id="euclid" position="Euclid(7,3)">
    <title>How to Play Euclid</title>
    <turn to="Euclid(4,3)" reply="Euclid(1,3)"><text>Take from one heap as many chips as the other has, or twice as many, and so on. Take 3: click the lowest lifted chip.</text></turn>
    <turn to="Euclid(1,0)"><text>Whoever empties a heap wins. Take three times 1!</text></turn>
  </demo>
  <demo id="empty-and-divide" position="Empty and Divide(2,6)">
    <title>How to Play Empty and Divide</title>
    <turn to="Empty and Divide(3,3)" reply="Empty and Divide(1,2)"><text>Throw one heap away, and divide the other. Divide the 6 into 3 and 3: click the lowest lifted chip.</text></turn>
    <turn to="Empty and Divide(1,1)"><text>Single chips cannot be divided, so whoever leaves two of them wins. Divide the 2!</text></turn>
  </demo>
  <demo id="moore" position="Moore(2,3,4)">
    <title>How to Play Moore’s Nim</title>
    <turn to="Moore(2,2,2)" reply="Moore(0,2,2)"><text>Take chips from one heap and confirm, or take from two. Click the lowest lifted chip of each heap.</text></turn>
    <turn to="Moore(0,0,0)"><text>Whoever takes the last chip wins. Take both heaps!</text></turn>
  </demo>
  <demo id="thirty-one" position="Thirty-One(9,1,1,1,1,1,1)">
    <title>How to Play Thirty-One</title>
    <turn to="Thirty-One(7,1,0,1,1,1,1)" reply="Thirty-One(4,1,0,0,1,1,1)"><text>Each chip on the right is a card. Its worth comes off the tall heap. Play the two: click it.</text></turn>
    <turn to="Thirty-One(0,1,0,0,0,1,1)"><text>Whoever plays the last card that fits wins. Play the four!</text></turn>
  </demo>
  <demo id="coin-rule" position="Coins(TTHHHH: k,n if n-k &lt;= 3)">
    <title>How to Play by a Coin Rule</title>
    <turn to="Coins(TTHHTT: k,n if n-k &lt;= 3)" reply="Coins(HTHTTT: k,n if n-k &lt;= 3)"><text>A rule says which coins turn together: here two that are at most three apart. Click the marked coins, then confirm.</text></turn>
    <turn to="Coins(TTTTTT: k,n if n-k &lt;= 3)"><text>The rightmost coin of a move must show heads (H). Whoever makes the last move wins. Turn the last two heads!</text></turn>
  </demo>
  <demo id="twins" position="Twins(TTHHH)">
    <title>How to Play Twins</title>
    <turn to="Twins(THHHT)" reply="Twins(HHHTT)"><text>Turn two coins, of which the right one shows heads (H). Click the marked coins, then confirm.</text></turn>
    <turn to="Twins(HTTTT)"><text>Whoever makes the last move wins. Turn coins 2 and 3, and no pair is left!</text></turn>
  </demo>
  <demo id="turnips" position="Turnips(TTHTTHH)">
    <title>How to Play Turnips</title>
    <turn to="Turnips(HTHHTHT)" reply="Turnips(HHHTTTT)"><text>Turn three evenly spaced coins, of which the rightmost shows heads (H). Click the marked coins, then confirm.</text></turn>
    <turn to="Turnips(TTTTTTT)"><text>Whoever makes the last move wins. Turn the last three heads!</text></turn>
  </demo>
  <demo id="turning-corners" position="Turning Corners(TTT/THH/THH)">
    <title>How to Play Turning Corners</title>
    <turn to="Turning Corners(HHT/THH/HTH)" reply="Turning Corners(HHT/HHT/TTT)"><text>Turn the four corners of a rectangle, whose bottom right one shows heads (H). Click the marked coins, then confirm.</text></turn>
    <turn to="Turning Corners(TTT/TTT/TTT)"><text>Whoever makes the last move wins. Turn the last four heads!</text></turn>
  </demo>
  <demo id="rugs" position="Rugs(HHH/HHH)">
    <title>How to Play Rugs</title>
    <turn to="Rugs(HHT/HHH)" reply="Rugs(HHT/HHT)"><text>Turn a whole rectangle, whose bottom right coin shows heads (H). One coin is enough: click the marked one, then confirm.</text></turn>
    <turn to="Rugs(TTT/TTT)"><text>Whoever makes the last move wins. Turn the last four heads!</text></turn>
  </demo>
  <demo id="cram" position="Cram(3x4)">
    <title>How to Play Cram</title>
    <turn to="Cram(XX../..../....)" reply="Cram(XX../..../..XX)"><text>You take turns at laying dominoes. Click where the pale one lies.</text></turn>
    <turn to="Cram(XX.X/...X/..XX)" reply="Cram(XX.X/X..X/X.XX)"><text>A domino can lie either way. You can also drag from one square to the next.</text></turn>
    <turn to="Cram(XX.X/XXXX/X.XX)"><text>Whoever lays the last domino wins. Leave no room for another!</text></turn>
  </demo>
  <demo id="hackenbush" position="Hackenbush(0-1 1-2 1-3 0-4 4-5 5-6)">
    <title>How to Play Hackenbush</title>
    <turn to="Hackenbush(0-1 1-2 0-4 4-5 5-6)" reply="Hackenbush(0-1 1-2 0-4 4-5)"><text>You take turns at cutting edges. Click the marked one.</text></turn>
    <turn to="Hackenbush(0-4 4-5)" reply="Hackenbush(0-4)"><text>All that loses its hold on the ground falls. Cut the lower of the marked edges.</text></turn>
    <turn to="Hackenbush()"><text>Whoever cuts the last edge wins. Cut it!</text></turn>
  </demo>
  <demo id="node-kayles" position="NodeKayles(1-2 2-3 3-4 4-5 5-6 3-7 7-8)">
    <title>How to Play Node Kayles</title>
    <turn to="NodeKayles(1-2 2-3 3-7 7-8)" reply="NodeKayles(1-2 2-3)"><text>You take turns at taking a point, and its neighbours go with it. Click point 5.</text></turn>
    <turn to="NodeKayles()"><text>Whoever takes the last point wins. Click point 2, and take all three!</text></turn>
  </demo>
  <demo id="arc-kayles" position="ArcKayles(1-2 2-3 3-4 4-5 5-6 6-7 3-8)">
    <title>How to Play Arc Kayles</title>
    <turn to="ArcKayles(1-2 2-3 3-4 4-5 3-8)" reply="ArcKayles(1-2 2-3 3-8)"><text>You take turns at taking an edge. Its ends go with it, and so do their other edges. Click the edge between 6 and 7.</text></turn>
    <turn to="ArcKayles(1 8)"><text>Whoever takes the last edge wins. Click the edge between 2 and 3!</text></turn>
  </demo>
  <demo id="grim" position="Grim(1-2 2-3 3-4 4-5 2-6)">
    <title>How to Play Grim</title>
    <turn to="Grim(1-2 2-3 3-4 2-6)" reply="Grim(1-2 2-3 2-6)"><text>You take turns at taking a point with its edges. Click point 5.</text></turn>
    <turn to="Grim(1 3 6)"><text>A point without an edge cannot be taken, and whoever moves last wins. Click point 2!</text></turn>
  </demo>
  <demo id="arrows" position="Arrows(1>2 1>3 2>4 2>5 3>4 4>5: 1 2)">
    <title>How to Play Arrows</title>
    <turn to="Arrows(1>2 1>3 2>4 2>5 3>4 4>5: 2 3)" reply="Arrows(1>2 1>3 2>4 2>5 3>4 4>5: 2 4)"><text>You take turns at sliding a counter along one arrow. Drag the counter from 1 to 3.</text></turn>
    <turn to="Arrows(1>2 1>3 2>4 2>5 3>4 4>5: 4 4)" reply="Arrows(1>2 1>3 2>4 2>5 3>4 4>5: 4 5)"><text>Counters may share a point. You can also click an arrow: try the one from 2 to 4.</text></turn>
    <turn to="Arrows(1>2 1>3 2>4 2>5 3>4 4>5: 5 5)"><text>Whoever makes the last move wins. Slide the last counter home!</text></turn>
  </demo>
</demos>
