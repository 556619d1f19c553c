<?xml version="1.0" encoding="UTF-8"?>
<chapter id="fibonacci" version="2" picture="Fibonacci(13)" theory="yes">
  <title>Fibonacci Nim</title>
  <text>Take at most twice what your opponent took.</text>
  <notes>
    <timing phase="play" minutes="12">Pairs play with up to 10 counters, and say the new limit aloud after each move.</timing>
    <timing phase="collect" minutes="8">Settle 3, 5 and 6 together. Share out the heaps from 7 to 12 among the groups.</timing>
    <timing phase="conjecture" minutes="12">Pool the results in the line, and build a rule.</timing>
    <timing phase="test" minutes="10">The rule says who wins, but not how. Let the class find that out with 13 and 12 chips.</timing>
    <timing phase="explain" minutes="18">Split heaps into Fibonacci parts, and see why the smallest part is the move.</timing>
    <mistake>The limit is forgotten. A position is a heap together with its limit.</mistake>
    <mistake>Pupils jump straight to a Fibonacci number, and lose to one large move.</mistake>
    <mistake>After 2, 3 and 5 they expect the primes.</mistake>
    <ask>Why is it never wise to take a third of the heap?</ask>
    <ask>Can a number be split into Fibonacci parts in two ways, if no parts are neighbours?</ask>
    <extension>Allow at most as many chips as were last taken. Which new games are lost then?</extension>
  </notes>
  <step id="limit" kind="move" position="Fibonacci(4)" phase="play">
    <title>The Limit</title>
    <text>The first move may take any number of chips but not all. After that you may take at most twice as many as were last taken. The last chip wins. Find the winning first move.</text>
    <hint>If you take 2, how many may your opponent take?</hint>
    <reason at="won">With 3 chips left and a limit of 2, your opponent cannot finish, and you can.</reason>
  </step>
  <step id="seven" kind="play" position="Fibonacci(7)" plain="yes" phase="play">
    <title>Seven Chips</title>
    <text>You start. Take at most twice as many chips as were last taken.</text>
    <hint>Never take a third of the heap or more, unless you take it all.</hint>
    <reason at="won">A large move gives your opponent a large limit. So small moves are often best.</reason>
  </step>
  <step id="new-games" kind="who-wins" plain="yes" phase="collect">
    <title>New Games</title>
    <question>Each of these is a new game. Who wins?</question>
    <case position="Fibonacci(3)"/>
    <case position="Fibonacci(5)"/>
    <case position="Fibonacci(6)"/>
    <hint>Only moves that take less than a third are worth trying.</hint>
    <reason at="won">Take 1, and leave the 5 that you know to be hard.</reason>
  </step>
  <step id="starts" kind="conjecture" position="Fibonacci(1)" grid="Fibonacci(14)" search="Fibonacci(150)" given="2" own="7" builder="yes" phase="conjecture">
    <title>Which Heaps Are Lost?</title>
    <text>Each cell is a new game with that many chips. You can play on the table to find out.</text>
    <question>Mark each heap P or N. Then conjecture a rule.</question>
    <paper>Each cell is a new game with that many chips. Mark each heap P or N. Then conjecture a rule.</paper>
    <rule claim="lost = (square(5*a*a + 4) or square(5*a*a - 4))">It is P exactly when the heap is a Fibonacci number: 1, 2, 3, 5, 8, 13 and so on.</rule>
    <hint>List the P heaps in order. How could two neighbours in the list make the next one?</hint>
    <reason position="Fibonacci(21)">Each of these numbers is the sum of the two before it. So 21 is the next.</reason>
  </step>
  <step id="thirteen" kind="who-wins" position="Fibonacci(13)" phase="test">
    <title>Thirteen Chips</title>
    <question>Use your rule. Who wins a new game of 13 chips? Can you really win it?</question>
    <hint>Think of the heap as a game of 5 on top of a game of 8.</hint>
    <reason at="why"/>
  </step>
  <step id="twelve" kind="play" position="Fibonacci(12)" phase="test">
    <title>Too Far to Jump</title>
    <text>From 12 chips you would like to leave 8. But if you take 4, your opponent takes all the rest. You start. Find another way to win.</text>
    <hint>Win the 4 chips above the 8 as a small game of their own.</hint>
    <reason at="why"/>
  </step>
  <step id="parts" kind="slide" position="Fibonacci(20)" phase="explain">
    <title>Fibonacci Parts</title>
    <text>Every heap can be split into Fibonacci numbers, no two of them neighbours in the list.</text>
    <reason at="why"/>
  </step>
  <step id="twice" kind="open" position="Fibonacci(18,4)" phase="explain">
    <title>Why Twice?</title>
    <question>You have taken the smallest part. Why can your opponent never take the next part?</question>
    <hint>Compare each Fibonacci number with the one two places before it.</hint>
    <reason position="Fibonacci(13,13) + Fibonacci(5,5) + Fibonacci(2,2)">These are the parts of 20. Parts are never neighbours in the list, so 5 is more than twice 2.</reason>
    <reason position="Fibonacci(13,4) + Fibonacci(5,4)">Take the 2, and the limit is 4. Your opponent must break into the 5, and you can then take the smallest part of what is left.</reason>
  </step>
  <step id="win" kind="play" position="Fibonacci({n})" n="27" from="4" to="60" phase="explain">
    <title>Win Any Heap</title>
    <text>Choose a heap. You get the side that can win. Take the smallest Fibonacci part every time.</text>
    <paper>Split this heap into Fibonacci numbers. Then start, and beat a partner by taking the smallest part every time.</paper>
    <reason at="why"/>
  </step>
</chapter>
