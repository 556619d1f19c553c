<?xml version="1.0" encoding="UTF-8"?>
<!-- How the positions of a list are asked, and the usual question for each kind in a teacher's set. -->
<chapter id="set" version="2">
  <title>My Challenges</title>
  <text>A challenge set: who wins each position?</text>
  <step id="who-wins" kind="who-wins">
    <question>Who wins: the next player or the previous one? How?</question>
    <hint>Make the position smaller, and settle that one first.</hint>
    <hint>A move wins if it leaves a position where the previous player wins.</hint>
  </step>
  <step id="move" kind="move">
    <question>Find a winning move, if there is one.</question>
  </step>
  <step id="all-wins" kind="all-wins">
    <question>Find all the winning moves.</question>
  </step>
  <step id="nimber" kind="nimber">
    <question>What is the nimber of this position?</question>
  </step>
  <step id="longest" kind="longest">
    <question>How many moves can this game last at most?</question>
  </step>
  <step id="build" kind="build">
    <question>Change only the last heap or row, so that the previous player wins.</question>
  </step>
</chapter>
