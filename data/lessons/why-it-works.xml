<?xml version="1.0" encoding="UTF-8"?>
<chapter id="why-it-works" picture="N3 + N5 + N6" theory="yes">
  <title>Why It Works</title>
  <text>Bouton’s proof of 1901, and how to win any game of Nim.</text>
  <step id="sum" kind="bouton" part="sum" position="N{n} + N{m} + N{k}" n="3" m="5" k="12" from="0" to="15">
    <title>The Nim-Sum</title>
    <text>Write the heaps in binary, one above the other. Under each column put 1 if it has an odd number of 1s, and 0 if not. The number that this spells is the nim-sum, and its sign is ⊕.</text>
    <hint>Add up the numbers above the odd columns.</hint>
    <reason>Charles Bouton found that the P-positions are exactly those with nim-sum 0. The next steps show why.</reason>
  </step>
  <step id="identity" kind="bouton" part="identity" position="N{n} + N{m} + N{k}" n="3" m="5" k="7" from="0" to="15">
    <title>What a Move Does</title>
    <text>A move takes one heap from x chips to y, and the nim-sum from s to t. Make a move. Then work out t from the three rows of the table alone.</text>
    <hint>Take the nim-sum of s, x and y.</hint>
    <reason>t = s ⊕ x ⊕ y. A second copy of x makes its 1s pair off, which takes the old heap out of the sum, and then y goes in.</reason>
  </step>
  <step id="zero" kind="bouton" part="zero" position="N{n} + N{m} + N{n^m}" n="3" m="5" from="1" to="15">
    <title>From Zero, No Way Back</title>
    <text>Choose two heaps, and the third makes the nim-sum 0. Try to make a move that keeps it so. Then name a column where x and y differ.</text>
    <hint>Look for a column with a 1 in one of the two coloured rows and a 0 in the other.</hint>
    <reason>With s = 0 we get t = x ⊕ y. A move must change the heap, so x and y differ in some column, and t has a 1 there. No move from 0 leads to 0.</reason>
  </step>
  <step id="choice" kind="bouton" part="choice" position="N{n} + N{m} + N{k}" n="6" m="9" k="11" from="0" to="15">
    <title>Always a Way to Zero</title>
    <text>When s is not 0, three choices lead to a winning move: the highest odd column d, a heap x with a 1 there, and its new size y = x ⊕ s.</text>
    <hint>The highest odd column is the leftmost 1 of s.</hint>
    <reason>Left of column d, y is the same as x, and in column d it has 0 where x has 1. So y is smaller, and the move is allowed. And t = s ⊕ x ⊕ (x ⊕ s) = 0.</reason>
  </step>
  <step id="win" kind="play" show="nimbers" position="N{n} + N{m} + N{k}" n="7" m="10" k="12" from="1" to="15">
    <title>Win Any Position</title>
    <text>Choose any heaps. You get the side that can win. Leave a nim-sum of 0 every time.</text>
    <reason>You can always get back to 0, and your opponent can never stay there. The chips run out, and no chips at all have nim-sum 0, so the last move is yours. That is the whole proof.</reason>
  </step>
</chapter>
