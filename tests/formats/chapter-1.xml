<?xml version="1.0" encoding="UTF-8"?>
<chapter id="5f1c09a2b7d3" version="1">
  <title>Week 1</title>
  <step id="a1" kind="who-wins" position="N1 + N2 + N3">
    <title>Three Small Heaps</title>
    <hint>Try each first move.</hint>
    <reason>Every move lets the other player make two equal heaps.</reason>
  </step>
  <step id="a2" kind="move" position="N3 + N4"></step>
  <step id="a3" kind="all-wins" position="N3 + N5 + N7"></step>
  <step id="a4" kind="nimber" position="O4(0.77)"></step>
  <step id="a5" kind="longest" position="J101"></step>
  <step id="a6" kind="build" position="N2 + N5 + N0"></step>
</chapter>
