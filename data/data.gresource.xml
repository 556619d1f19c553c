<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/nimbers/Nimbers/data">
    <file>demos.xml</file>
    <file>journey.xml</file>
    <file>lessons/chomp.xml</file>
    <file>lessons/coins.xml</file>
    <file>lessons/copying.xml</file>
    <file>lessons/disguises.xml</file>
    <file>lessons/fibonacci.xml</file>
    <file>lessons/graphs.xml</file>
    <file>lessons/jim.xml</file>
    <file>lessons/misere.xml</file>
    <file>lessons/nim-and-jim.xml</file>
    <file>lessons/nim.xml</file>
    <file>lessons/nimbers.xml</file>
    <file>lessons/own-game.xml</file>
    <file>lessons/pyranim.xml</file>
    <file>lessons/queen.xml</file>
    <file>lessons/rules.xml</file>
    <file>lessons/set.xml</file>
    <file>lessons/take-1-to-4.xml</file>
    <file>lessons/why-it-works.xml</file>
    <file>nimbers-set.xsd</file>
    <file>presets.xml</file>
  </gresource>
</gresources>
