<?xml version="1.0" encoding="UTF-8"?>
<chapter id="jim" version="2" picture="J101 + J011">
  <title>Jim</title>
  <text>Rows of disks to flip, and five challenges.</text>
  <notes>
    <timing phase="play" minutes="4">Teach the one rule with the two practice moves. Coins make good disks.</timing>
    <timing phase="collect" minutes="5">Challenges 1 to 3. Ask what reminds the class of Nim.</timing>
    <timing phase="conjecture" minutes="3">Challenge 4.</timing>
    <timing phase="explain" minutes="3">Copying, and challenge 5. Line the rows up at the right, and count each column aloud.</timing>
    <mistake>Pupils start a move at an empty disk.</mistake>
    <mistake>Rows are lined up at the left end, which hides the pattern.</mistake>
    <ask>A move can add solid disks. Why must the game end all the same?</ask>
    <extension>How many moves can a row last whose only solid disk is in the fifth place from the right?</extension>
  </notes>
  <step id="flip" kind="move" position="J101" goal="target" target="J100" phase="play">
    <title>Flipping Disks</title>
    <text>Each disk is solid or empty, and a click flips it. On your turn you flip disks in one row, and then confirm. Try it: flip only the disk on the right.</text>
    <paper>Each disk is solid or empty. On your turn you flip disks in one row. Draw this row after a move that flips only the disk on the right.</paper>
    <reason>A solid disk can always be flipped by itself.</reason>
  </step>
  <step id="leftmost" kind="move" position="J0100" goal="target" target="J0011" phase="play">
    <title>The One Rule</title>
    <text>You may flip several disks, but the leftmost one that you flip must be solid. The others may go either way. Turn this row into ○○●● in one move.</text>
    <hint>Flip three disks before you confirm.</hint>
    <reason position="J0100 + J0011">Row A turned into row B. So a move can even add solid disks.</reason>
    <reason position="J0000">With no solid disk there is no move. As in Nim, whoever cannot move loses.</reason>
  </step>
  <step id="1" kind="who-wins" challenge="yes" phase="collect">
    <title>Challenge Jim 1</title>
    <text>A move flips disks in one row, and the leftmost one that you flip must be solid.</text>
    <question>Who wins ○○○? And who wins ●○●?</question>
    <case position="J000">Who wins a row with no solid disk?</case>
    <case position="J101">Who wins this row?</case>
    <hint>Every move starts at a solid disk.</hint>
    <reason at="won">One row with a solid disk is like one heap with chips: you can clear it in a single move.</reason>
  </step>
  <step id="2" kind="longest" challenge="yes" position="J100" trail="yes" phase="collect">
    <title>Challenge Jim 2</title>
    <question>How many moves can ●○○ last at most?</question>
    <hint>When you flip a solid disk, make every disk to its right solid.</hint>
    <hint>Always start your move at the solid disk that is furthest right.</hint>
    <reason position="J100 + J011 + J010 + J001 + J000">These are the stages of one row. Its longest game goes from A down to E, in four moves.</reason>
    <reason position="J0001 + J0010 + J0100 + J1000">The further left a solid disk is, the longer it can keep a game going.</reason>
  </step>
  <step id="3" kind="who-wins" challenge="yes" why="yes" phase="collect">
    <title>Challenge Jim 3</title>
    <question>Who wins the two rows ●○● and ●○●? And the two rows ○○● and ●○●?</question>
    <case position="J101 + J101">Who wins these two matching rows?</case>
    <case position="J001 + J101">Who wins these two different rows?</case>
    <hint>What did you do with two equal heaps?</hint>
    <reason at="won">One move makes the rows match.</reason>
    <reason show="mirror">Copying works in Jim too: a move that is allowed in one row is allowed in its twin.</reason>
  </step>
  <step id="4" kind="conjecture" challenge="yes" position="J000 + J00" grid="J111 + J11" search="J11111 + J1111" why="yes" builder="yes" phase="conjecture">
    <title>Challenge Jim 4</title>
    <question>Mark each pair of rows P or N. Then conjecture a rule for two rows.</question>
    <rule claim="lost = (a = b)">It is P exactly when the rows match, if you ignore empty disks at the left end.</rule>
    <hint>Can an empty disk at the left end of a row ever be flipped?</hint>
    <hint>Write two rows that are P one above the other, with their right ends in line. What do you see in each column?</hint>
    <reason position="J00101 + J101" show="mirror">Empty disks at the left end never take part in a move, so they change nothing.</reason>
  </step>
  <step id="copy" kind="play" position="J01101 + J1101" show="mirror" phase="explain">
    <title>Copying in Jim</title>
    <text>These rows match, and the computer starts. After each of its moves, make the other row match again.</text>
    <paper>These rows match. Let your partner start, and make the rows match again after each of their moves. Who moves last?</paper>
    <reason at="start" show="mirror">You can always copy, so you are never the one without a move.</reason>
    <reason position="J1101 + J1011" show="columns">If two rows do not match, find the leftmost column with just one solid disk.</reason>
    <reason position="J1011 + J1011" played="yes" show="mirror">The row that is solid there can be made to match the other.</reason>
  </step>
  <step id="5" kind="who-wins" challenge="yes" position="J0011 + J0101 + J1000" phase="explain">
    <title>Challenge Jim 5</title>
    <question>Who wins the three rows ○○●●, ○●○● and ●○○○?</question>
    <hint>Look at the rows one above the other, and count the solid disks in each place.</hint>
    <hint>With two matching rows, each place has two solid disks or none. Can you make that so here?</hint>
    <reason at="start" show="columns">Count the solid disks in each column. Three columns are odd.</reason>
    <reason at="winning" show="columns">Only the row that is solid in the leftmost odd column can make them all even.</reason>
    <reason at="won" show="columns">Now every column is even, and any move makes one of them odd again.</reason>
  </step>
</chapter>
