<?xml version="1.0" encoding="UTF-8"?>
<chapter id="pyranim" version="2" picture="P5" theory="yes">
  <title>Pyranim</title>
  <text>Falling chips, a tempting pattern, and how to win any pyramid.</text>
  <notes>
    <timing phase="play" minutes="8">Stack real coins or cups, so that pupils see what falls.</timing>
    <timing phase="collect" minutes="12">Small pyramids. Strategy stealing says who wins, as it did in Chomp.</timing>
    <timing phase="conjecture" minutes="8">Let the class become sure of its rule before it is tested.</timing>
    <timing phase="test" minutes="20">Pairs, broken pairs and summits, one at a time. Pupils try each on new positions.</timing>
    <timing phase="explain" minutes="12">Put the strategy together, and win fifteen tiers.</timing>
    <mistake>Pupils take a covered chip.</mistake>
    <mistake>Pairs are counted again after each move. Partners stay as they were at the start.</mistake>
    <mistake>Lone chips on the bottom tier are missed as summits.</mistake>
    <ask>The pattern held thirteen times. How many examples make a proof?</ask>
    <ask>How is this strategy like copying?</ask>
    <extension>The last step gives a formula for three tiers. Search in the Lab tests your own formulas on every position.</extension>
  </notes>
  <step id="fall" kind="move" position="P3" goal="target" target="UDUUUDDD" phase="play">
    <title>Falling Chips</title>
    <text>Pyranim is a game by Yoav Binyamin and Evan Kniffen. Take a visible chip, and every chip that loses a support goes too. A chip is covered while two chips rest on it. Take the chip at the bottom left: chip 1 of tier 1.</text>
    <hint>Point at a chip to see what would fall.</hint>
    <reason at="won">The whole left edge went with it. Whoever takes the last chip wins.</reason>
  </step>
  <step id="apart" kind="move" position="UUUDUDUDDD" goal="parts > 1" phase="play">
    <title>Coming Apart</title>
    <text>Make one move that leaves separate stacks, with no upper chip that joins them.</text>
    <hint>Each upper chip ties two base chips together.</hint>
    <reason at="won">A move in one stack cannot touch another, even when their bases are side by side.</reason>
    <reason show="nimbers">So each stack is a game of its own, with its own nimber.</reason>
  </step>
  <step id="reply" kind="move" position="UUUUDUDDDD" goal="lost" phase="collect">
    <title>After the Top Chip</title>
    <text>Your opponent has taken the top chip of this pyramid. Find a winning reply, and remember which chip it was.</text>
    <hint>Try to leave a pyramid of three tiers with one more chip beside it.</hint>
    <reason position="P4">Put the top chip back. That same reply would have brought it down anyway.</reason>
  </step>
  <step id="steal" kind="move" position="P4" goal="lost" why="yes" phase="collect">
    <title>Strategy Stealing</title>
    <text>Now the pyramid is whole, and you start. Find a winning first move, by stealing the reply that you just found.</text>
    <reason at="start">Either taking the top chip wins, or some reply to it does.</reason>
    <reason at="winning">If a reply wins, you can play that reply first.</reason>
    <reason>So the first player wins every full pyramid. The argument does not say how!</reason>
  </step>
  <step id="odd" kind="move" goal="lost" phase="collect">
    <title>Odd Pyramids</title>
    <text>Find a winning move in pyramids of 3 and of 5 tiers.</text>
    <case position="P3"/>
    <case position="P5"/>
    <hint>Take as little as you can.</hint>
    <reason at="won">The top chip wins every odd pyramid. You will see why later in this chapter.</reason>
  </step>
  <step id="even" kind="move" position="P6" goal="lost" phase="collect">
    <title>Even Pyramids</title>
    <text>Find a winning move in the pyramid of 6 tiers.</text>
    <hint>Think of what won with 4 tiers.</hint>
    <reason at="winning">Take all of one edge but its base chip.</reason>
    <reason at="won" show="nimbers">That leaves an odd pyramid and a lone chip, which are both ∗1 and cancel.</reason>
  </step>
  <step id="pattern" kind="conjecture" show="nimbers" position="P1" grid="P10" search="P15" given="10" builder="yes" phase="conjecture">
    <title>A Pattern in the Pyramids</title>
    <text>These are the nimbers of the pyramids of 1 to 10 tiers. Build a rule that fits, and it will be tested on larger ones.</text>
    <paper>These are the nimbers of the pyramids of 1 to 10 tiers. Find a rule that fits. How sure are you of it?</paper>
    <rule claim="odd(size(1)) and nimber = 1 or even(size(1)) and nimber = size(1)">Odd pyramids are ∗1, and an even one of n tiers is ∗n.</rule>
    <hint>Look at the odd pyramids and the even ones apart. Your rule needs two conditions.</hint>
    <reason>The rule holds for 13 tiers in a row and then fails. That is why mathematicians want proofs.</reason>
  </step>
  <step id="pairs" kind="count" measure="pairs" phase="test">
    <title>Find the Pairs</title>
    <text>Look only at the even tiers: the second from the bottom, the fourth, and so on. Starting from the left, the first two chips of such a tier are partners, then the next two, and so on. How many pairs does this pyramid have?</text>
    <case position="P5"/>
    <case position="P7"/>
    <hint>Count the chips of the second tier, and halve that. Then go two tiers up.</hint>
    <reason show="pairs">In a pyramid with an odd number of tiers, every chip on an even tier has a partner. The bars join them.</reason>
  </step>
  <step id="mend" kind="move" goal="broken = 0" show="pairs" phase="test">
    <title>A Broken Pair</title>
    <text>Your opponent took chips from a whole pyramid. Partners stay as they were, so each “!” is a chip whose partner is gone. Make one move that clears them all, so that only whole pairs are left.</text>
    <case position="UUDUUUUDDDDD"/>
    <case position="UUUUUUUDDDDDUDDD"/>
    <hint>Start at the lowest “!”. All the chips that lean on it fall too.</hint>
    <reason at="start">Two ways always work: take the lowest “!”, or the chip that was under the middle of its pair.</reason>
    <reason at="won">Either way clears every broken pair.</reason>
  </step>
  <step id="summits" kind="count" measure="summits" phase="test">
    <title>Count the Summits</title>
    <text>A summit is a chip on an odd tier (the first, the third, and so on) with no chip resting on it. Taking one removes nothing else. How many summits are there?</text>
    <case position="UUUUDUDUDDDD"/>
    <case position="UUDUDUUUUUDDDDDD"/>
    <hint>Do not forget lone chips on the bottom tier.</hint>
    <reason at="winning" show="pairs">No pair is broken here, and there are three summits (▲). Take one.</reason>
    <reason at="won" show="pairs">When no pair is broken and the summits are even, the player to move loses.</reason>
    <reason>If they take a summit, so do you. If they break pairs, you clear those.</reason>
  </step>
  <step id="answer" kind="move" goal="lost" show="pairs" phase="test">
    <title>Pairs and Summits</title>
    <text>Now do both at once. Clear the broken pairs, in the way that leaves an even number of summits (▲).</text>
    <case position="UUDUUUUDDDDD"/>
    <case position="UDUUUUUUUDDDDDDD"/>
    <case position="UUUUUUUDDDDUDDDD"/>
    <hint>You can take the lowest “!”, or the chip that was under the middle of its pair. The first way leaves one summit more, so count them for each.</hint>
    <reason>The two ways differ by exactly one summit, so one of them always works. That is the whole strategy.</reason>
  </step>
  <step id="fifteen" kind="play" position="P15" show="pairs" phase="explain">
    <title>Fifteen Tiers</title>
    <text>Beat the computer, which never makes a mistake. After each of your moves, no pair may be broken, and the number of summits must be even.</text>
    <paper>Play with a partner, and start. After each of your moves, no pair may be broken, and the number of summits must be even.</paper>
    <hint>Start with the summit at the top. After that, always clear the lowest “!”, or the chip that was under its pair.</hint>
    <reason at="winning">The same strategy wins a pyramid of any size.</reason>
    <reason position="P8">With an even number of tiers, one edge starts as a line of broken pairs.</reason>
  </step>
  <step id="unaided" kind="play" position="P15" phase="explain">
    <title>Without the Marks</title>
    <text>Once more, and now you must find the pairs and the summits yourself.</text>
    <hint>See where the computer’s line crossed the lowest even tier. The partner of that chip is the place to look.</hint>
    <reason at="start" show="pairs">You can now beat anybody at Pyranim, if you may start.</reason>
  </step>
  <step id="three-tiers" kind="nimber" older="yes" phase="explain">
    <title>Three Tiers</title>
    <text>A state with nothing above its third tier has a formula. Count 1 if the number of summits is odd. Add 2 if the number of chips on the second tier is odd. What is the nimber of this one?</text>
    <case position="UUUUDUDDDD"/>
    <case position="UUUUDUDUDUDDDD"/>
    <case position="UUUUDUDDUUDUDUDDDD"/>
    <hint>Here the summits are the chips of the third tier, and any bottom chip with nothing on it.</hint>
    <reason show="pairs">Every move takes one summit, or exactly one chip of the second tier.</reason>
    <reason show="pairs">So every move changes the count, and each smaller count can be reached.</reason>
    <reason position="P4" show="nimbers">It stops at three tiers: the pyramid of four is ∗4.</reason>
  </step>
</chapter>
