<?xml version="1.0" encoding="UTF-8"?>
<chapter id="nimbers" version="2" picture="S6(1-3) + J10 + N3" theory="yes">
  <title>Nimbers and Sums</title>
  <text>Every game like these is a Nim heap in disguise.</text>
  <notes>
    <timing phase="play" minutes="8">A counter on a graph, and Grundy’s game. Ask how you would play both at once.</timing>
    <timing phase="collect" minutes="7">Find the heap that cancels a game, by trial.</timing>
    <timing phase="conjecture" minutes="15">The grid shows which heap cancels. Labelling the graph shows how to work it out.</timing>
    <timing phase="test" minutes="20">Give each group one game: arrows, Grundy, Lasker or Hackenbush. Each reports its nimbers.</timing>
    <timing phase="explain" minutes="10">Add the games, and win the sum. Fusion is for groups that finish early.</timing>
    <mistake>The mex is taken to be one more than the largest label. With 0 and 2 it is 1.</mistake>
    <mistake>Nimbers are added as ordinary numbers.</mistake>
    <mistake>Pupils think that two N-positions together must be N, or must be P. Both happen.</mistake>
    <ask>Why is it not enough to know whether each game is P or N?</ask>
    <ask>A move may raise a nimber. Why does that not matter?</ask>
    <extension>Draw a Hackenbush picture that is worth exactly ∗5, and check it in Explore.</extension>
  </notes>
  <step id="arrows-play" kind="play" position="Arrows(1>2 1>3 2>4 2>5 3>4 4>5: 1)" phase="play">
    <title>Follow the Arrows</title>
    <text>Take turns at sliding the counter along one arrow. Whoever cannot move loses.</text>
    <hint>Work backwards. Would you like to start on point 4? On point 3?</hint>
    <reason at="start">Every game like these is a counter on a graph: the points are its positions, and the arrows are its moves.</reason>
  </step>
  <step id="grundy-play" kind="play" position="Grundy(6)" plain="yes" phase="play">
    <title>Grundy’s Game</title>
    <text>Cut one heap into two heaps of different sizes. Whoever cuts last wins. You start.</text>
    <hint>Heaps of 1 and 2 cannot be cut.</hint>
    <reason at="won">After one move this is a sum of two games. Most games fall apart like that.</reason>
  </step>
  <step id="cancel" kind="build" goal="lost" phase="collect">
    <title>The Heap That Cancels</title>
    <text>Two games are played side by side, and the last move wins. Find the size of heap B that makes the two together a P-position.</text>
    <case position="J110 + N0"/>
    <case position="S6(1-3) + N0"/>
    <hint>The heap that you need has fewer than 8 chips. Try one, and Check.</hint>
    <reason>No other size works: exactly one heap cancels a game.</reason>
    <reason position="S6(1-3) + N2" show="nimbers">That heap has 2 chips here, so the game’s nimber is ∗2, said “star 2”.</reason>
  </step>
  <step id="which-heap" kind="conjecture" position="S0(1-3) + N0" grid="S7(1-3) + N3" search="S40(1-3) + N10" given="8" own="8" builder="yes" phase="conjecture">
    <title>Which Heap Cancels?</title>
    <text>From heap A you may take 1, 2 or 3 chips. Heap B is a Nim heap.</text>
    <question>Mark each pair P or N. Then conjecture which Nim heap cancels A.</question>
    <rule claim="lost = (a mod 4 = b)">It is P exactly when B is the remainder when A is divided by 4.</rule>
    <hint>Each column has just one P. Read off its row.</hint>
    <reason position="S7(1-3) + N3" show="nimbers">Heap A has moves to the nimbers 0, 1 and 2, but not to 3. So it plays like a Nim heap of 3.</reason>
  </step>
  <step id="mex" kind="label" position="S7(2,3)" phase="conjecture">
    <title>The Smallest Missing Number</title>
    <text>Here you take 2 or 3 chips, and arrows show the moves. For the ringed position, look at the labels of the positions one move away. Its own label is the least number, from 0 up, that is not among them: their mex.</text>
    <paper>Here you take 2 or 3 chips, and arrows show the moves. Label each position, from the bottom up. Its label is the least number, from 0 up, that is not among the labels one move away: their mex.</paper>
    <hint>With no move at all, even 0 is missing.</hint>
    <hint>If the labels one move away are ∗0 and ∗2, the mex is 1. If they are ∗1 and ∗2, it is 0.</hint>
    <reason position="S4(2,3) + N2" show="nimbers">A position labelled 2 can reach 0 and 1 but not 2, just like a heap of 2 chips.</reason>
    <reason>So the mex is the nimber. Sprague and Grundy each found this in the 1930s.</reason>
  </step>
  <step id="arrows-worth" kind="nimber" phase="test">
    <title>What a Point Is Worth</title>
    <text>An end is worth 0. For any other point, see what the points that its arrows reach are worth, and take the mex. What is point 10 worth?</text>
    <case position="Arrows(10>20 10>30 20>30: 10)"/>
    <case position="Arrows(10>20 10>30 20>40 20>50 30>40 40>50: 10)"/>
    <hint>The numbers on the points are only their names. Start at the end, and work backwards.</hint>
    <reason at="start" show="nimbers">What a point is worth is its nimber. The counter plays like a Nim heap of that size.</reason>
    <reason at="why"/>
  </step>
  <step id="grundy-worth" kind="nimber" phase="test">
    <title>What a Cut Is Worth</title>
    <text>In Grundy’s game a move leaves two heaps, which are worth the nim-sum of their nimbers. Heaps of 1 and 2 are ∗0. Find the nimber of each heap.</text>
    <case position="Grundy(3)"/>
    <case position="Grundy(4)"/>
    <case position="Grundy(5)"/>
    <hint>List every cut with what it is worth, and take the mex.</hint>
    <reason position="Grundy(4) + Grundy(1) + Grundy(3) + Grundy(2)" show="nimbers">The cut into 4 and 1 is worth ∗0, and the cut into 3 and 2 is worth ∗1. So a heap of 5 is ∗2.</reason>
    <reason>Billions of these values have been worked out, and nobody has found a rule.</reason>
  </step>
  <step id="lasker-worth" kind="nimber" phase="test">
    <title>Lasker’s Nim</title>
    <text>Take chips from a heap as in Nim, or else cut it in two. Find the nimber of each heap.</text>
    <case position="Lasker(2)"/>
    <case position="Lasker(3)"/>
    <case position="Lasker(4)"/>
    <hint>A heap of 3 can also become heaps of 1 and 2. What are those worth together?</hint>
    <reason position="Lasker(3) + Lasker(4) + Lasker(7) + Lasker(8)" show="nimbers">The heaps of 3 and 4 swap their values. So do 7 and 8, and so on.</reason>
  </step>
  <step id="lasker-move" kind="move" position="Lasker(3) + N3" phase="test">
    <title>A Cut That Wins</title>
    <text>Heap A is Lasker’s, and heap B is a Nim heap. Find the winning move.</text>
    <hint>Heap A is ∗4. Which of its moves is worth ∗3?</hint>
    <reason at="won" show="nimbers">Heaps of 2 and 1 are worth ∗3 together, and cancel heap B.</reason>
  </step>
  <step id="stalks" kind="play" position="Hackenbush(0-1 1-2 0-3 3-4 4-5 5-6)" phase="test">
    <title>Stalks</title>
    <text>In Hackenbush you cut an edge, and all that no longer reaches the ground falls. Whoever cuts last wins.</text>
    <hint>Make the two stalks equal.</hint>
    <reason at="start" show="nimbers">A cut can leave a stalk with any smaller length, so a stalk is a Nim heap.</reason>
  </step>
  <step id="branches" kind="nimber" phase="test">
    <title>Branches</title>
    <text>Branches that meet at a point play like one stalk, as long as their nim-sum. Fold this tree from the top down. How long is the stalk that is left?</text>
    <case position="Hackenbush(0-1 1-2 1-3)"/>
    <case position="Hackenbush(0-1 1-2 1-3 3-4)"/>
    <case position="Hackenbush(0-1 1-2 2-3 2-4 1-5 5-6)"/>
    <hint>Two equal branches cancel. Do not forget the trunk under them.</hint>
    <reason at="start">Branches are a sum of games, with a trunk underneath. The trunk adds its own length to their nim-sum.</reason>
    <reason position="Hackenbush(0-1 1-2 1-5 5-6)">The two twigs of the fork were equal, so they cancel. That leaves branches of 1 and 2.</reason>
    <reason position="Hackenbush(0-1 1-2 2-3 3-4)" show="nimbers">The nim-sum of 1 and 2 is 3. On a trunk of 1, that makes a stalk of 4.</reason>
  </step>
  <step id="add" kind="nimber" show="nimbers" position="N5 + J011 + S6(1-3)" phase="explain">
    <title>Adding Games</title>
    <text>Each of these games shows its nimber. Treat them as Nim heaps, and take the nim-sum. Programmers call it XOR.</text>
    <hint>Split each nimber into 1s, 2s and 4s, and cross out the pairs.</hint>
    <reason position="N5 + N3 + N2" show="groups nimbers">Put a heap in the place of each game, and pair off the groups.</reason>
    <reason>The nimber of a sum is the nim-sum of its parts, and ∗0 means a P-position.</reason>
  </step>
  <step id="win" kind="play" show="nimbers" position="N5 + J011 + S6(1-3)" phase="explain">
    <title>Win a Mixed Game</title>
    <text>Leave a total of ∗0 after each of your moves.</text>
    <reason at="won">Treat each game as its heap, and the Nim strategy wins them all.</reason>
    <reason>If your opponent ever raises a nimber, you can bring it straight back down.</reason>
  </step>
  <step id="three-games" kind="move" position="Grundy(5) + Lasker(3) + Arrows(nimble(4): 1)" show="nimbers" phase="explain">
    <title>Three Games at Once</title>
    <text>Each game shows its nimber. Find a move that leaves a total of ∗0.</text>
    <hint>Only one of them has a 4 in its nimber.</hint>
    <reason at="won">You needed one number for each game, and nothing else about it.</reason>
  </step>
  <step id="fusion" kind="play" position="Hackenbush(house)" why="yes" older="yes" phase="explain">
    <title>Fusion</title>
    <text>The points of a cycle can fuse into one, and each of its edges then counts as a stalk of 1. The ground is one point. Find the winning cut, and win.</text>
    <hint>The door is a cycle of three edges, so it is worth 1.</hint>
    <hint>Six edges of the house lie in cycles, and they cancel. What about the chimney and its smoke?</hint>
    <reason at="why"/>
  </step>
</chapter>
