<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/nimbers/Nimbers/data">
    <file>demos.xml</file>
    <file>journey.xml</file>
    <file>lessons/drawings.xml</file>
    <file>lessons/jim.xml</file>
    <file>lessons/more-games.xml</file>
    <file>lessons/nim-and-jim.xml</file>
    <file>lessons/nim.xml</file>
    <file>lessons/nimbers.xml</file>
    <file>lessons/pyranim.xml</file>
    <file>lessons/set.xml</file>
    <file>lessons/take-1-to-4.xml</file>
    <file>lessons/why-it-works.xml</file>
    <file>nimbers-set.xsd</file>
    <file>presets.xml</file>
  </gresource>
</gresources>
