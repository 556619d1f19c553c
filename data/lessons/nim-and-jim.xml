<?xml version="1.0" encoding="UTF-8"?>
<chapter id="nim-and-jim" picture="N5 + J101">
  <title>Nim and Jim</title>
  <text>Three challenges, and the secret that the two games share.</text>
  <step id="1" kind="longest" position="N17">
    <title>Challenge Nim and Jim 1</title>
    <question>How many moves can one heap of 17 chips last at most?</question>
    <hint>Take as little as you may.</hint>
    <reason>A heap can last at most as many moves as it has chips.</reason>
  </step>
  <step id="2" kind="build" position="J000" goal="longest-game" moves="17">
    <title>Challenge Nim and Jim 2</title>
    <question>Build one Jim row that can last exactly as long as a heap of 17 chips.</question>
    <hint>Click disks to turn them, and use + for a longer row. Check tells you how long yours lasts.</hint>
    <hint>How long do ●, ●○, ●○○ and ●○○○ last?</hint>
    <reason>Each solid disk adds its own share of moves, and each place is worth twice the one to its right.</reason>
  </step>
  <step id="3" kind="conjecture" position="J000 + N0" grid="J111 + N7" search="J11111 + N31">
    <title>Challenge Nim and Jim 3</title>
    <text>If a row and a heap together are a P-position, they balance each other, as two equal heaps do.</text>
    <question>A row and a heap are played together. Mark each pair P or N. Then conjecture how the two games are related.</question>
    <rule claim="heap-counts-solids">A row is the heap with one chip for each solid disk.</rule>
    <rule claim="heap-adds-places">The places are worth 1, 2, 3, 4… from the right. A row is the heap that its solid places add up to.</rule>
    <rule claim="states-equal">The places are worth 1, 2, 4, 8… from the right. A row is the heap that its solid places add up to.</rule>
    <hint>Each column of the grid has just one P. Compare it with how long that row can last.</hint>
    <reason>Writing a number with 1s, 2s, 4s and 8s is called binary. A row is the heap that it spells in binary, and its moves lead to exactly the smaller numbers. Jim is Nim in disguise!</reason>
  </step>
  <step id="countdown" kind="longest" twins="yes" show="nimbers" position="N11 + J1011">
    <title>Counting Down as One</title>
    <text>Move in the heap or in the row, and the other follows. The number after the star says what each is worth. Count all the way down to zero, one at a time.</text>
    <hint>Take the top chip, and watch the disks.</hint>
    <reason>Heaps of 3, 5 and 8 were the rows ○○●●, ○●○● and ●○○○ all along. So to win at Nim, see each heap as a row.</reason>
  </step>
</chapter>
