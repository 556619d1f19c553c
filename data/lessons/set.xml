<?xml version="1.0" encoding="UTF-8"?>
<!-- How each position of a challenge set is asked. -->
<chapter id="set">
  <title>My Challenges</title>
  <text>A challenge set: who wins each position?</text>
  <step id="who-wins" kind="who-wins">
    <question>Who wins: the next player or the previous one? How?</question>
    <hint>Make the position smaller, and settle that one first.</hint>
    <hint>A move wins if it leaves a position where the previous player wins.</hint>
  </step>
</chapter>
