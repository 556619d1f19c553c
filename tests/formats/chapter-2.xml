<?xml version="1.0" encoding="UTF-8"?>
<chapter id="formulas" version="2">
  <title>Formulas</title>
  <step id="a" kind="move" position="N3 + N5" goal="nimber = 2"/>
  <step id="b" kind="build" position="N3 + N0" goal="nimber = 7"/>
  <step id="c" kind="conjecture" position="N0 + N0" grid="N5 + N5" search="N20 + N20">
    <rule claim="lost = even(a + b)">It is P exactly when the total is even.</rule>
    <rule claim="lost = (a = b)">It is P exactly when the heaps are equal.</rule>
  </step>
</chapter>
