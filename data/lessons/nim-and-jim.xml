<?xml version="1.0" encoding="UTF-8"?>
<chapter id="nim-and-jim" version="2" picture="N5 + J101">
  <title>Nim and Jim</title>
  <text>Three challenges, and the secret that the two games share.</text>
  <notes>
    <timing phase="collect" minutes="4">Challenges 1 and 2. Write on the board how long each row lasts.</timing>
    <timing phase="conjecture" minutes="7">Challenge 3, the countdown, and the rule for three heaps. Let a pupil say the secret first.</timing>
    <timing phase="explain" minutes="4">Return to the heaps of 3, 5 and 8, and compare with the vote.</timing>
    <mistake>The places are taken to be worth 1, 2, 3, 4. A row with one solid disk in the third place breaks that.</mistake>
    <mistake>A heap is parted into equal groups, such as 4 and 4. Each size may be used only once in a heap.</mistake>
    <ask>Where else have you met 1, 2, 4, 8, 16?</ask>
    <extension>Go on to Why It Works, which proves the rule in half an hour.</extension>
  </notes>
  <step id="1" kind="longest" challenge="yes" position="N17" phase="collect">
    <title>Challenge Nim and Jim 1</title>
    <question>How many moves can one heap of 17 chips last at most?</question>
    <hint>Take as little as you may.</hint>
    <reason at="start">A heap can last at most as many moves as it has chips.</reason>
  </step>
  <step id="2" kind="build" challenge="yes" position="J000" goal="length = 17" phase="collect">
    <title>Challenge Nim and Jim 2</title>
    <question>Build one Jim row that can last exactly as long as a heap of 17 chips.</question>
    <hint>Click disks to flip them, and use + for a longer row. Check tells you how long yours lasts.</hint>
    <hint>How long do ●, ●○, ●○○ and ●○○○ last?</hint>
    <reason position="J0001 + J0010 + J0100 + J1000" show="lengths">The rows ●, ●○, ●○○ and ●○○○ last 1, 2, 4 and 8 moves. Each place is worth twice the one to its right.</reason>
    <reason position="J10000 + J00001 + J10001" show="lengths">Each solid disk adds its own share of moves: 16 and 1 make 17.</reason>
  </step>
  <step id="3" kind="conjecture" challenge="yes" position="J000 + N0" grid="J111 + N7" search="J11111 + N31" why="yes" builder="yes" phase="conjecture">
    <title>Challenge Nim and Jim 3</title>
    <text>If a row and a heap together are a P-position, they balance each other, as two equal heaps do.</text>
    <question>A row and a heap are played together. Mark each pair P or N. Then conjecture how the two games are related.</question>
    <rule claim="lost = (a = b)">The places are worth 1, 2, 4, 8… from the right. A row is the heap that its solid places add up to.</rule>
    <hint>Each column of the grid has just one P. Compare it with how long that row can last.</hint>
    <reason position="N13" show="groups">Any heap splits into groups of 1, 2, 4, 8 and so on, with at most one of each.</reason>
    <reason position="J1101 + N13" show="groups">Each group turns into a solid disk. Writing a number in this way is called binary.</reason>
    <reason>A row is the heap that it spells in binary. Jim is Nim in disguise!</reason>
  </step>
  <step id="countdown" kind="longest" twins="yes" show="nimbers" position="J1011 + N11" trail="yes" phase="conjecture">
    <title>Counting Down as One</title>
    <text>Move in the heap or in the row, and the other follows. The number after the star says what each is worth. Count all the way down to zero, one at a time.</text>
    <paper>Take the chips of the heap one at a time. After each, draw the row that is worth as much as the heap.</paper>
    <hint>Take the top chip, and watch the disks.</hint>
    <reason>A row’s moves lead to exactly the smaller numbers, just as a heap’s do.</reason>
    <reason position="N3 + N5 + N8" show="groups">Remember the heaps of 3, 5 and 8? Split each into its groups.</reason>
    <reason position="J0011 + J0101 + J1000" show="groups nimbers">Turn each heap into its row. They were the three rows of Jim 5 all along.</reason>
  </step>
  <step id="three-rule" kind="conjecture" position="N0 + N0 + N0" grid="N3 + N3 + N3" search="N15 + N15 + N15" given="32" own="6" builder="yes" phase="conjecture">
    <title>A Rule for Three Heaps</title>
    <text>There is one small grid for each size of heap C.</text>
    <question>Mark each set of three heaps P or N. Then conjecture a rule for three heaps.</question>
    <rule claim="lost = (xor(a, xor(b, c)) = 0)">It is P exactly when each of the groups 1, 2, 4 and 8 is there an even number of times.</rule>
    <hint>What made three Jim rows a P-position?</hint>
    <hint>A solid disk stands for a group of chips. Which sizes of group are there?</hint>
    <reason position="N1 + N2 + N3" show="groups">Heaps of 1, 2 and 3 have two groups of 1 and two groups of 2.</reason>
    <reason position="N7 + N9 + N14" show="groups">The same test works for any heaps, however large.</reason>
  </step>
  <step id="three-heaps" kind="play" show="groups" position="N3 + N5 + N8" phase="explain">
    <title>Back to 3, 5 and 8</title>
    <text>Now win the three heaps as you won the three rows. After each of your moves, every size of group must be there an even number of times.</text>
    <hint>There is only one group of 8, so that heap must change.</hint>
    <hint>The other heaps have one spare 4 and one spare 2. Leave just those.</hint>
    <reason at="start">The 1s make a pair. The 8, the 4 and the 2 have no partner.</reason>
    <reason at="winning">Take 2 chips from the 8, and it splits into a 4 and a 2.</reason>
    <reason at="won">Now every group has a partner. Keep it so, and you take the last chip.</reason>
  </step>
</chapter>
