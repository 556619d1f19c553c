<?xml version="1.0" encoding="UTF-8"?>
<chapter id="copying" version="2" picture="Cram(4x4)" theory="yes">
  <title>Copying</title>
  <text>Make two halves that are alike, in Kayles and in Cram.</text>
  <notes>
    <timing phase="play" minutes="12">Half of the class plays Kayles with pens for pins, and half plays Cram on squared paper. Then swap.</timing>
    <timing phase="collect" minutes="6">Two rows of pins. Recall the equal heaps of Nim.</timing>
    <timing phase="conjecture" minutes="14">One row of Kayles, and the small boards of Cram.</timing>
    <timing phase="test" minutes="16">Let a pupil try the mirror against the class, and see it fail. Then try the half turn.</timing>
    <timing phase="explain" minutes="12">Put into words what copying needs, and what it does not settle.</timing>
    <mistake>Pupils knock down two pins across a gap.</mistake>
    <mistake>They copy in a mirror, and a domino across the line breaks it.</mistake>
    <mistake>They think that a position that is not symmetric must be N.</mistake>
    <ask>Who wins Kayles if the pins stand in a ring?</ask>
    <ask>Why does the half turn fail on a board of 3 by 3?</ask>
    <extension>Copying also wins many games on graphs. Try the chapter Games on Graphs.</extension>
  </notes>
  <step id="bowl" kind="play" position="O5(0.77)" plain="yes" phase="play">
    <title>Kayles</title>
    <text>Knock down one pin, or two that stand side by side. Whoever knocks down the last pin wins. You start.</text>
    <hint>You may aim at the middle of a row.</hint>
    <reason at="won">A gap cuts the row in two, and no move can reach across it.</reason>
  </step>
  <step id="cram-play" kind="play" position="Cram(2x3)" phase="play">
    <title>The Last Domino</title>
    <text>Take turns at covering two free squares with a domino, either way round. Whoever lays the last one wins.</text>
    <hint>Can you cut the board into two halves that are alike?</hint>
    <reason at="won">A domino across the middle leaves two halves, and each has room for one more.</reason>
  </step>
  <step id="two-rows" kind="who-wins" phase="collect">
    <title>Two Rows of Pins</title>
    <question>Who wins each pair of rows?</question>
    <case position="O3(0.77) + O3(0.77)"/>
    <case position="O2(0.77) + O3(0.77)"/>
    <hint>What did you do with two equal heaps in Nim?</hint>
    <reason at="won">Make the rows equal.</reason>
    <reason show="mirror">Then copy every move in the other row.</reason>
  </step>
  <step id="one-row" kind="conjecture" position="O0(0.77)" grid="O9(0.77)" search="O100(0.77)" given="1" own="7" builder="yes" why="yes" phase="conjecture">
    <title>One Row</title>
    <text>Each cell is one row with that many pins. Try to cut it into two rows that you know.</text>
    <question>Mark each row P or N. Then conjecture a rule.</question>
    <rule claim="lost = (a = 0)">It is P only when there is no pin at all.</rule>
    <hint>What can you do in the middle of an odd row? And of an even one?</hint>
    <reason position="O8(0.77)">Take the middle pin of an odd row, or the middle two of an even row.</reason>
    <reason position="O3(0.77) + O3(0.77)" played="yes">That leaves two equal rows, and you copy.</reason>
  </step>
  <step id="boards" kind="conjecture" position="Cram(1x1)" grid="Cram(4x4)" given="4" own="5" why="yes" phase="conjecture">
    <title>Boards for Cram</title>
    <text>Each cell is an empty board of that width and height.</text>
    <question>Mark each board P or N. Which boards can you settle by copying?</question>
    <hint>Look at the boards whose sides are both even, and at those with one even side.</hint>
    <reason>Even by even is P, and even by odd is N. Odd by odd has no known rule.</reason>
  </step>
  <step id="mirror-fails" kind="open" position="Cram(4x4)" phase="test">
    <title>A Mirror That Fails</title>
    <text>Imagine a mirror between columns b and c. The second player plans to answer each domino with its mirror image.</text>
    <question>Which first domino spoils that plan? What could the second player do instead?</question>
    <hint>Is there a domino that lies on both sides of the mirror?</hint>
    <reason position="Cram(.XX./..../..../....)" played="yes">This domino is its own mirror image, so there is nothing to copy.</reason>
    <reason position="Cram(.XX./..../..../.XX.)" played="yes">Give the board a half turn instead. Then no domino lands on itself.</reason>
  </step>
  <step id="cram-copy" kind="play" position="Cram(4x4)" why="yes" phase="test">
    <title>A Half Turn</title>
    <text>The computer starts. Find a way to answer every domino without having to think.</text>
    <paper>Let your partner start. Find a way to answer every domino without having to think.</paper>
    <hint>Imagine the board after a half turn. Where does your opponent’s domino land?</hint>
    <reason at="why"/>
  </step>
  <step id="cram-centre" kind="move" position="Cram(4x5)" goal="target" target="Cram(...../..X../..X../.....)" phase="test">
    <title>Centre First</title>
    <text>Here one domino is its own twin, which would spoil the copying. Lay that one yourself.</text>
    <hint>Which domino stays where it is when you give the board a half turn?</hint>
    <reason at="won">The first player covers the centre, and copies from then on. That wins every board with one even side and one odd side.</reason>
  </step>
  <step id="unequal" kind="who-wins" position="O1(0.77) + O4(0.77)" phase="explain">
    <title>Not the Only Way</title>
    <question>These rows are not equal. Who wins?</question>
    <hint>Try each first move. Can the second player then make equal rows?</hint>
    <reason at="start">Equal halves are always P, but not every P-position has equal halves.</reason>
  </step>
  <step id="when" kind="open" position="O4(0.77) + O4(0.77)" show="mirror" phase="explain">
    <title>When Does Copying Work?</title>
    <question>What must be true of a game, for copying to win it?</question>
    <hint>Think of how the mirror failed in Cram.</hint>
    <reason at="start">Every move needs a twin, and making a move must never spoil its twin.</reason>
    <reason>Then the copier always has a reply. The game ends, so the copier moves last.</reason>
  </step>
</chapter>
