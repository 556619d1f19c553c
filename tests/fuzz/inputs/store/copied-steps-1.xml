<?xml version="1.0" encoding="UTF-8"?>
<!-- The steps of further kinds, as a teacher could copy them from version 1 of the chapters. -->
<chapter id="copied" version="1">
  <title>Copied Steps</title>
  <step id="1" kind="conjecture" position="J000 + J00" grid="J111 + J11" search="J11111 + J1111">
    <rule claim="terms-identical">It is P exactly when the rows look exactly alike.</rule>
    <rule claim="solids-equal">It is P exactly when the rows have equally many solid disks.</rule>
    <rule claim="states-equal">It is P exactly when the rows match, if you ignore empty disks at the left end.</rule>
  </step>
  <step id="2" kind="conjecture" position="Wythoff(0,0)" grid="Wythoff(7,7)" given="1" own="12"/>
  <step id="3" kind="conjecture" position="J000 + N0" grid="J111 + N7" search="J11111 + N31">
    <rule claim="heap-counts-solids">A row is the heap with one chip for each solid disk.</rule>
    <rule claim="heap-adds-places">The places are worth 1, 2, 3, 4… from the right. A row is the heap that its solid places add up to.</rule>
    <rule claim="states-equal">The places are worth 1, 2, 4, 8… from the right. A row is the heap that its solid places add up to.</rule>
  </step>
  <step id="4" kind="longest" twins="yes" show="nimbers" position="J1011 + N11" trail="yes"/>
  <step id="5" kind="conjecture" position="N0 + N0" grid="N5 + N5" search="N20 + N20" builder="yes">
    <rule claim="total-even">It is P exactly when the number of chips is even.</rule>
    <rule claim="states-equal">It is P exactly when the heaps are equal.</rule>
    <rule claim="both-even">It is P exactly when both heaps are even.</rule>
  </step>
  <step id="6" kind="label" position="S7(2,3)"/>
  <step id="7" kind="conjecture" show="nimbers" position="P1" grid="P10" search="P15" given="10">
    <rule claim="nimber-is-size">A pyramid of n tiers is ∗n.</rule>
    <rule claim="nimber-alternates">Odd pyramids are ∗1, and even ones are ∗2.</rule>
    <rule claim="nimber-is-one-or-size">Odd pyramids are ∗1, and an even one of n tiers is ∗n.</rule>
  </step>
  <step id="8" kind="count" measure="pairs">
    <case position="P5"/>
    <case position="P7"/>
  </step>
  <step id="9" kind="count" measure="summits">
    <case position="UUUUDUDUDDDD"/>
    <case position="UUDUDUUUUUDDDDDD"/>
  </step>
  <step id="10" kind="conjecture" position="misere S1(1-4)" grid="misere S20(1-4)" search="misere S200(1-4)" own="7" builder="yes">
    <rule claim="leaves-remainder" divisor="2" remainder="1">It is P exactly when the heap is odd.</rule>
    <rule claim="leaves-remainder" divisor="5" remainder="1">It is P exactly when the heap is 1 more than a multiple of 5.</rule>
    <rule claim="leaves-remainder" divisor="4" remainder="1">It is P exactly when the heap is 1 more than a multiple of 4.</rule>
    <rule claim="leaves-remainder" divisor="5" remainder="0">It is P exactly when the heap is a multiple of 5.</rule>
  </step>
  <step id="11" kind="conjecture" position="misere S42(1-4)" grid="misere S51(1-4)" given="5" own="5"/>
  <step id="12" kind="calls" position="misere S{n}(1-4)" n="7" from="5" to="9" older="yes"/>
  <step id="13" kind="costs" position="misere S21(1-4)" older="yes"/>
  <step id="14" kind="bouton" show="groups" part="sum" position="N{n} + N{m} + N{k}" n="3" m="5" k="12" from="0" to="15"/>
  <step id="15" kind="bouton" show="groups" part="identity" position="N{n} + N{m} + N{k}" n="3" m="5" k="7" from="0" to="15"/>
  <step id="16" kind="bouton" show="groups" part="zero" position="N{n} + N{m} + N{n^m}" n="3" m="5" from="1" to="15"/>
  <step id="17" kind="bouton" show="groups" part="choice" position="N{n} + N{m} + N{k}" n="6" m="9" k="11" from="0" to="15"/>
</chapter>
