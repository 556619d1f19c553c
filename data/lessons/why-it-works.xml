<?xml version="1.0" encoding="UTF-8"?>
<chapter id="why-it-works" version="2" picture="N3 + N5 + N6" theory="yes">
  <title>Why It Works</title>
  <text>Bouton’s proof of 1901, and how to win any game of Nim.</text>
  <notes>
    <timing phase="explain" minutes="8">The nim-sum. Let pupils change the heaps until they can find it quickly.</timing>
    <timing phase="explain" minutes="14">The two halves of the proof: no move keeps 0, and some move always gets back to it.</timing>
    <timing phase="play" minutes="8">Pupils choose heaps for each other, and win them.</timing>
    <mistake>The groups are added with carrying, as in ordinary addition.</mistake>
    <mistake>Pupils think that the winning move is always in the largest heap.</mistake>
    <ask>Why do we need both halves of the proof?</ask>
    <extension>Show that the number of winning moves is always odd, unless it is 0.</extension>
  </notes>
  <step id="sum" kind="bouton" show="groups" part="sum" position="N{n} + N{m} + N{k}" n="3" m="5" k="12" from="0" to="15" phase="explain">
    <title>The Nim-Sum</title>
    <text>Each heap is parted into groups of 8, 4, 2 and 1. Two groups of one size are partners. Add up the groups that are left without a partner: that number is the nim-sum.</text>
    <hint>In the table, a 1 stands for a group. Add up the numbers above the columns with an odd count.</hint>
    <reason at="start">The nim-sum is what is left over when the groups are paired off.</reason>
    <reason position="N3 + N5 + N6">Here every group has a partner, so the nim-sum is 0.</reason>
    <reason>Charles Bouton found that these are exactly the P-positions. The next steps show why.</reason>
    <algebra>Write the heaps in binary, and add them without carrying. The sign for this is ⊕, so 3 ⊕ 5 ⊕ 12 = 10.</algebra>
  </step>
  <step id="identity" kind="bouton" show="groups" part="identity" position="N{n} + N{m} + N{k}" n="3" m="5" k="7" from="0" to="15" phase="explain">
    <title>What a Move Does</title>
    <text>A move changes the groups of one heap only. Make any move. Then work out the new nim-sum from the three rows of the table alone.</text>
    <paper>A move changes the groups of one heap only. Work out the nim-sum of these heaps. Then make any move, and find the new nim-sum without looking at the other two heaps.</paper>
    <hint>Pair off the 1s in each column of those three rows, and add up what is left.</hint>
    <reason>The other heaps did not change, so you need not look at them again.</reason>
    <reason>Only a size of group that this heap gained or lost goes from even to odd, or from odd to even.</reason>
    <algebra>A move takes a heap from x to y, and the nim-sum from s to t. Then t = s ⊕ x ⊕ y, because a second copy of x cancels the first.</algebra>
  </step>
  <step id="zero" kind="bouton" show="groups" part="zero" position="N{n} + N{m} + N{n^m}" n="3" m="5" from="1" to="15" why="yes" phase="explain">
    <title>From Zero, No Way Back</title>
    <text>Here every group has a partner, so the nim-sum is 0. Try to make a move that keeps it so. Then name a size of group that the heap gained or lost.</text>
    <hint>Look for a column with a 1 in one of the two coloured rows and a 0 in the other.</hint>
    <reason>A move makes a heap smaller, so it gains or loses at least one size of group.</reason>
    <reason>That size was even, and now it is odd. No move from 0 leads to 0.</reason>
    <algebra>With s = 0 we get t = x ⊕ y, and that is not 0 since x and y differ.</algebra>
  </step>
  <step id="choice" kind="bouton" show="groups" part="choice" position="N{n} + N{m} + N{k}" n="6" m="9" k="11" from="0" to="15" why="yes" phase="explain">
    <title>Always a Way to Zero</title>
    <text>When some groups have no partner, there is always a move that gives every group one. Find the largest odd size, then a heap that has it, and then what to leave of that heap.</text>
    <hint>The largest odd size is the leftmost 1 in the last row of the table.</hint>
    <reason at="start">The largest group without a partner is in some heap. Break that group up.</reason>
    <reason at="winning">It has more chips than all the smaller sizes together, so there are always enough to mend those.</reason>
    <reason at="won">Take away what is left over, and every group has a partner.</reason>
    <algebra>Let d be the highest 1 of s, and x a heap with a 1 there. Then y = x ⊕ s agrees with x above d and has 0 at d, so y is smaller. And t = s ⊕ x ⊕ y = 0.</algebra>
  </step>
  <step id="win" kind="play" show="groups nimbers" position="N{n} + N{m} + N{k}" n="7" m="10" k="12" from="1" to="15" phase="explain">
    <title>Win Any Position</title>
    <text>Choose any heaps. You get the side that can win. Leave a nim-sum of 0 every time.</text>
    <paper>Play these heaps with a partner, and start. Leave a nim-sum of 0 every time.</paper>
    <reason position="N3 + N5 + N6">You can always get back to 0, and your opponent can never stay there.</reason>
    <reason position="N0 + N0 + N0">The chips run out, and no chips at all have nim-sum 0. So the last move is yours: that is the whole proof.</reason>
  </step>
</chapter>
