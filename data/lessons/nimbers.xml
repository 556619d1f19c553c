<?xml version="1.0" encoding="UTF-8"?>
<chapter id="nimbers" version="2" picture="S6(1-3) + J10 + N3" theory="yes">
  <title>Nimbers</title>
  <text>Every game like these is a Nim heap in disguise.</text>
  <step id="cancel" kind="build" goal="lost">
    <title>The Heap That Cancels</title>
    <text>The last move wins again, and two games are played side by side. Change only heap B, until the two together are a P-position.</text>
    <case position="J110 + N0"/>
    <case position="S6(1-3) + N0"/>
    <hint>The heap that you need has fewer than 8 chips. Try one, and Check.</hint>
    <reason>Exactly one heap cancels a game.</reason>
    <reason position="S6(1-3) + N2" show="nimbers">That heap has 2 chips here, so the game’s nimber is ∗2, said “star 2”.</reason>
  </step>
  <step id="mex" kind="label" position="S7(2,3)">
    <title>The Smallest Missing Number</title>
    <text>Here you take 2 or 3 chips, and lines show the moves. For the ringed position, look at the labels of the positions one move away. Its own label is the least number, from 0 up, that is not among them: their mex.</text>
    <hint>With no move at all, even 0 is missing.</hint>
    <hint>If the labels one move away are ∗0 and ∗2, the mex is 1. If they are ∗1 and ∗2, it is 0.</hint>
    <reason position="S4(2,3) + N2" show="nimbers">A position labelled 2 can reach 0 and 1 but not 2, just like a heap of 2 chips.</reason>
    <reason>So the mex is the nimber. Sprague and Grundy each found this in the 1930s.</reason>
  </step>
  <step id="add" kind="nimber" show="nimbers" position="N5 + J011 + S6(1-3)">
    <title>Adding Games</title>
    <text>Each of these games shows its nimber. Treat them as Nim heaps, and take the nim-sum. Programmers call it XOR.</text>
    <hint>Split each nimber into 1s, 2s and 4s, and cross out the pairs.</hint>
    <reason position="N5 + N3 + N2" show="groups nimbers">Put a heap in the place of each game, and pair off the groups.</reason>
    <reason>The nimber of a sum is the nim-sum of its parts, and ∗0 means a P-position.</reason>
  </step>
  <step id="win" kind="play" show="nimbers" position="N5 + J011 + S6(1-3)">
    <title>Win a Mixed Game</title>
    <text>Leave a total of ∗0 after each of your moves.</text>
    <reason at="winning">Treat each game as its heap, and the Nim strategy wins them all.</reason>
    <reason>If your opponent ever raises a nimber, you can bring it straight back down.</reason>
  </step>
</chapter>
