<?xml version="1.0" encoding="UTF-8"?>
<chapter id="pyranim" picture="P5" theory="yes">
  <title>Pyranim</title>
  <text>Falling chips, a stolen strategy, and a pattern that breaks.</text>
  <step id="fall" kind="move" position="P3" goal="equals" target="UDUUUDDD">
    <title>Falling Chips</title>
    <text>Pyranim is a game by Yoav Binyamin and Evan Kniffen. Take a visible chip, and every chip that loses a support goes too. A chip is covered while two chips rest on it. Take the chip at the bottom left: chip 1 of tier 1.</text>
    <hint>Point at a chip to see what would fall.</hint>
    <reason>The whole left edge went with it. Whoever takes the last chip wins.</reason>
  </step>
  <step id="apart" kind="move" position="UUUDUDUDDD" goal="comes-apart">
    <title>Coming Apart</title>
    <text>Make one move that leaves separate stacks, with no upper chip that joins them.</text>
    <hint>Each upper chip ties two base chips together.</hint>
    <reason>A move in one stack cannot touch another, even when their bases are side by side. So each stack is a game of its own, with its own nimber.</reason>
  </step>
  <step id="reply" kind="move" position="UUUUDUDDDD" goal="is-p">
    <title>After the Top Chip</title>
    <text>Your opponent has taken the top chip of this pyramid. Find a winning reply, and remember which chip it was.</text>
    <hint>Try to leave a pyramid of three tiers with one more chip beside it.</hint>
    <reason>That reply would have brought the top chip down anyway.</reason>
  </step>
  <step id="steal" kind="move" position="P4" goal="is-p">
    <title>Strategy Stealing</title>
    <text>Now the pyramid is whole, and you start. Find a winning first move, by stealing the reply that you just found.</text>
    <reason>Either taking the top chip wins, or some reply to it does, and then you can play that reply first. So the first player wins every full pyramid. The argument does not say how!</reason>
  </step>
  <step id="odd" kind="move" goal="is-p">
    <title>Odd Pyramids</title>
    <text>Find a winning move in pyramids of 3 and of 5 tiers.</text>
    <case position="P3"/>
    <case position="P5"/>
    <hint>Take as little as you can.</hint>
    <reason>The top chip wins every odd pyramid that has been checked. That is a conjecture, not yet a theorem.</reason>
  </step>
  <step id="even" kind="move" position="P6" goal="is-p">
    <title>Even Pyramids</title>
    <text>Find a winning move in the pyramid of 6 tiers.</text>
    <hint>Think of what won with 4 tiers.</hint>
    <reason>Take all of one edge but its base chip. That leaves an odd pyramid and a lone chip, which are both ∗1 and cancel.</reason>
  </step>
  <step id="pattern" kind="conjecture" nimbers="yes" position="P1" grid="P10" search="P15" given="10">
    <title>A Pattern That Breaks</title>
    <text>These are the nimbers of the pyramids of 1 to 10 tiers. Pick the rule that fits, and the solver will test it on larger ones.</text>
    <rule claim="nimber-is-size">A pyramid of n tiers is ∗n.</rule>
    <rule claim="nimber-alternates">Odd pyramids are ∗1, and even ones are ∗2.</rule>
    <rule claim="nimber-is-one-or-size">Odd pyramids are ∗1, and an even one of n tiers is ∗n.</rule>
    <reason>The rule holds for 13 tiers in a row and then fails. That is why mathematicians want proofs.</reason>
  </step>
</chapter>
