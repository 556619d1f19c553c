<?xml version="1.0" encoding="UTF-8"?>
<chapter id="drawings" version="2" picture="Hackenbush(house)" theory="yes">
  <title>Drawings and Graphs</title>
  <text>Dominoes, pictures to cut, and four games on a graph.</text>
  <step id="cram-play" kind="play" position="Cram(2x3)">
    <title>The Last Domino</title>
    <text>Take turns at covering two free squares with a domino, either way round. Whoever lays the last one wins.</text>
    <hint>Can you cut the board into two halves that are alike?</hint>
    <reason at="winning">A domino across the middle leaves two halves, and each has room for one more.</reason>
  </step>
  <step id="cram-copy" kind="play" position="Cram(4x4)" why="yes">
    <title>A Half Turn</title>
    <text>The computer starts. Find a way to answer every domino without having to think.</text>
    <hint>Imagine the board after a half turn. Where does the computer’s domino land?</hint>
    <reason at="start">Each domino has a twin across the centre, and the two never overlap. So the second player always has a move.</reason>
  </step>
  <step id="cram-centre" kind="move" position="Cram(4x5)" goal="target" target="Cram(...../..X../..X../.....)">
    <title>Centre First</title>
    <text>Here one domino is its own twin, which would spoil the copying. Lay that one yourself.</text>
    <hint>Which domino stays where it is when you give the board a half turn?</hint>
    <reason at="start">The first player covers the centre, and copies from then on. That wins every board with one even side and one odd side.</reason>
  </step>
  <step id="node-middle" kind="move" position="NodeKayles(path(9))">
    <title>Cut the Path</title>
    <text>In Node Kayles you take a point, and its neighbours go with it. Find a winning move.</text>
    <hint>Leave two pieces that are alike.</hint>
    <reason at="winning">Taking the middle point leaves two equal paths. Copy from then on.</reason>
  </step>
  <step id="node-cycle" kind="who-wins" position="NodeKayles(cycle(8))">
    <title>Round the Ring</title>
    <question>Take a point with its neighbours. Who wins this ring of eight?</question>
    <hint>Each point has one that lies opposite.</hint>
    <reason at="start">The second player answers with the opposite point, which is never a neighbour.</reason>
  </step>
  <step id="node-grid" kind="play" position="NodeKayles(grid(3x5))">
    <title>A Grid of Points</title>
    <text>You start. Take a point with its neighbours, and be the last to move.</text>
    <hint>Only one point has no twin across the centre.</hint>
    <reason at="start">Take the centre, and every other point has a twin that is not its neighbour.</reason>
  </step>
  <step id="arc-middle" kind="move" position="ArcKayles(path(8))">
    <title>Take an Edge</title>
    <text>In Arc Kayles you take an edge with both its ends, and their other edges go too. Find a winning move.</text>
    <hint>Leave two pieces that are alike.</hint>
    <reason at="winning">The middle edge leaves two equal paths.</reason>
  </step>
  <step id="arc-cram" kind="who-wins" position="ArcKayles(grid(2x3)) + Cram(2x3)" why="yes">
    <title>Cram in Disguise</title>
    <question>Move in the graph or on the board. Who wins?</question>
    <hint>Think of each point as a square. What is an edge then?</hint>
    <reason at="start">An edge covers two neighbouring points, as a domino covers two squares. The two games are one, so the second player copies.</reason>
  </step>
  <step id="arc-cycle" kind="play" position="ArcKayles(cycle(10))">
    <title>Opposite Edges</title>
    <text>The computer starts. Take an edge with both its ends, and be the last to move.</text>
    <hint>Answer on the far side of the ring.</hint>
    <reason at="start">Opposite edges share no point, so your answer is always still there.</reason>
  </step>
  <step id="grim-star" kind="move" position="Grim(star(4))">
    <title>The Last Edge</title>
    <text>In Grim you take a point with its edges, but only if it still has an edge. Find the winning move.</text>
    <hint>A point without an edge cannot be taken.</hint>
    <reason at="winning">The centre takes every edge with it.</reason>
  </step>
  <step id="grim-path" kind="move" position="Grim(path(7))">
    <title>Grim Halves</title>
    <text>Take a point that has an edge. Find a winning move.</text>
    <hint>Leave two pieces that are alike.</hint>
    <reason at="winning">A path with an odd number of points has a middle one. Take it, and copy.</reason>
  </step>
  <step id="grim-cycle" kind="who-wins" position="Grim(cycle(6))">
    <title>A Grim Ring</title>
    <question>Take a point that has an edge. Who wins this ring of six?</question>
    <hint>After the first move, what shape is left?</hint>
    <reason at="start">Any move leaves a path of five points, and the second player takes its middle.</reason>
  </step>
  <step id="arrows-play" kind="play" position="Arrows(1>2 1>3 2>4 2>5 3>4 4>5: 1)">
    <title>Follow the Arrows</title>
    <text>Take turns at sliding the counter along one arrow. Whoever cannot move loses.</text>
    <hint>Work backwards. Would you like to start on point 4? On point 3?</hint>
    <reason at="start" show="nimbers">Every game like these is a counter on a graph: the points are its positions, and the arrows are its moves.</reason>
  </step>
  <step id="arrows-worth" kind="nimber">
    <title>What a Point Is Worth</title>
    <text>An end is worth 0. Any other point is worth the smallest number that its arrows do not reach. What is the point under the counter worth?</text>
    <case position="Arrows(1>2 1>3 2>3: 1)"/>
    <case position="Arrows(1>2 1>3 2>4 2>5 3>4 4>5: 1)"/>
    <hint>Start at the end, and work backwards.</hint>
    <reason at="start" show="nimbers">That number is the point’s nimber. The counter plays like a Nim heap of that size.</reason>
  </step>
  <step id="nimble" kind="play" position="Arrows(nimble(5): 3 4 5)">
    <title>Nimble</title>
    <text>Slide any one counter as far towards 0 as you like. Counters may share a point.</text>
    <hint>Which game has a counter on point 5 reminded you of?</hint>
    <reason at="start" show="nimbers">A counter on point 5 can go to any smaller number, so it is a Nim heap of 5.</reason>
  </step>
  <step id="stalks" kind="play" position="Hackenbush(0-1 1-2 0-3 3-4 4-5 5-6)">
    <title>Stalks</title>
    <text>In Hackenbush you cut an edge, and all that no longer reaches the ground falls. Whoever cuts last wins.</text>
    <hint>Make the two stalks equal.</hint>
    <reason at="start" show="nimbers">A cut can leave a stalk with any smaller length, so a stalk is a Nim heap.</reason>
  </step>
  <step id="branches" kind="nimber">
    <title>Branches</title>
    <text>Branches that meet at a point play like one stalk, as long as their nim-sum. Fold this tree from the top down. How long is the stalk that is left?</text>
    <case position="Hackenbush(0-1 1-2 1-3)"/>
    <case position="Hackenbush(0-1 1-2 1-3 3-4)"/>
    <case position="Hackenbush(0-1 1-2 2-3 2-4 1-5 5-6)"/>
    <hint>Two equal branches cancel. Do not forget the trunk under them.</hint>
    <reason at="start" show="nimbers">Branches are a sum of games, with a trunk underneath. The trunk adds its own length to their nim-sum.</reason>
  </step>
  <step id="fusion" kind="move" position="Hackenbush(house)" why="yes">
    <title>Fusion</title>
    <text>The points of a cycle can fuse into one, and each of its edges then counts as a stalk of 1. The ground is one point. Find the winning cut.</text>
    <hint>The door is a cycle of three edges, so it is worth 1.</hint>
    <hint>Six edges of the house lie in cycles, and they cancel. What about the chimney and its smoke?</hint>
    <reason at="winning" show="nimbers">The house is worth 3 and the door 1. This cut makes them both 1.</reason>
  </step>
</chapter>
