<?xml version="1.0" encoding="UTF-8"?>
<chapter id="nim-and-jim" version="2" picture="N5 + J101">
  <title>Nim and Jim</title>
  <text>Three challenges, and the secret that the two games share.</text>
  <step id="1" kind="longest" challenge="yes" position="N17">
    <title>Challenge Nim and Jim 1</title>
    <question>How many moves can one heap of 17 chips last at most?</question>
    <hint>Take as little as you may.</hint>
    <reason at="start">A heap can last at most as many moves as it has chips.</reason>
  </step>
  <step id="2" kind="build" challenge="yes" position="J000" goal="length = 17">
    <title>Challenge Nim and Jim 2</title>
    <question>Build one Jim row that can last exactly as long as a heap of 17 chips.</question>
    <hint>Click disks to flip them, and use + for a longer row. Check tells you how long yours lasts.</hint>
    <hint>How long do ●, ●○, ●○○ and ●○○○ last?</hint>
    <reason position="J0001 + J0010 + J0100 + J1000">The rows ●, ●○, ●○○ and ●○○○ last 1, 2, 4 and 8 moves. Each place is worth twice the one to its right.</reason>
    <reason position="J10001 + N17">Each solid disk adds its own share of moves: 16 and 1 make 17.</reason>
  </step>
  <step id="3" kind="conjecture" challenge="yes" position="J000 + N0" grid="J111 + N7" search="J11111 + N31" why="yes">
    <title>Challenge Nim and Jim 3</title>
    <text>If a row and a heap together are a P-position, they balance each other, as two equal heaps do.</text>
    <question>A row and a heap are played together. Mark each pair P or N. Then conjecture how the two games are related.</question>
    <rule claim="lost = (ones(a) = b)">A row is the heap with one chip for each solid disk.</rule>
    <rule claim="lost = (places(a) = b)">The places are worth 1, 2, 3, 4… from the right. A row is the heap that its solid places add up to.</rule>
    <rule claim="lost = (a = b)">The places are worth 1, 2, 4, 8… from the right. A row is the heap that its solid places add up to.</rule>
    <hint>Each column of the grid has just one P. Compare it with how long that row can last.</hint>
    <reason position="N13" show="groups">Any heap splits into groups of 1, 2, 4, 8 and so on, with at most one of each.</reason>
    <reason position="J1101 + N13" show="groups">Each group turns into a solid disk. Writing a number in this way is called binary.</reason>
    <reason>A row is the heap that it spells in binary. Jim is Nim in disguise!</reason>
  </step>
  <step id="countdown" kind="longest" twins="yes" show="nimbers" position="J1011 + N11" trail="yes">
    <title>Counting Down as One</title>
    <text>Move in the heap or in the row, and the other follows. The number after the star says what each is worth. Count all the way down to zero, one at a time.</text>
    <hint>Take the top chip, and watch the disks.</hint>
    <reason>A row’s moves lead to exactly the smaller numbers, just as a heap’s do.</reason>
    <reason position="N3 + N5 + N8" show="groups">Remember the heaps of 3, 5 and 8? Split each into its groups.</reason>
    <reason position="J0011 + J0101 + J1000" show="groups nimbers">Turn each heap into its row. They were the three rows of Jim 5 all along.</reason>
  </step>
  <step id="three-heaps" kind="play" show="groups" position="N3 + N5 + N8">
    <title>Back to 3, 5 and 8</title>
    <text>Now win the three heaps as you won the three rows. After each of your moves, every size of group must be there an even number of times.</text>
    <hint>There is only one group of 8, so that heap must change.</hint>
    <hint>The other heaps have one spare 4 and one spare 2. Leave just those.</hint>
    <reason at="start">The 1s make a pair. The 8, the 4 and the 2 have no partner.</reason>
    <reason at="winning">Take 2 chips from the 8, and it splits into a 4 and a 2.</reason>
    <reason at="won">Now every group has a partner. Keep it so, and you take the last chip.</reason>
  </step>
</chapter>
