<?xml version="1.0" encoding="UTF-8"?>
<chapter id="coins" version="2" picture="Ruler(HTHTTHTH)" theory="yes">
  <title>Turning Coins</title>
  <text>Six games in which every head is a heap.</text>
  <step id="twins-play" kind="play" position="Twins(THTHH)">
    <title>Twins</title>
    <text>Turn exactly two coins. The one on the right must go from heads to tails. You start.</text>
    <reason at="why"/>
  </step>
  <step id="twins-worth" kind="nimber">
    <title>Twins: One Head</title>
    <text>Turn exactly two coins. The one on the right must go from heads to tails.</text>
    <question>What is the nimber of each of these?</question>
    <case position="Twins(TTH)"/>
    <case position="Twins(TTTTH)"/>
    <hint>List what each move is worth, and take the smallest number that is missing.</hint>
    <reason at="start" show="pairs">A head is worth the number of coins to its left.</reason>
  </step>
  <step id="twins-win" kind="who-wins" position="Twins(THHHT)">
    <title>Twins: Many Heads</title>
    <text>Turn exactly two coins. The one on the right must go from heads to tails.</text>
    <question>Treat each as a heap, and add them up. Who wins?</question>
    <reason at="why"/>
  </step>
  <step id="mock-play" kind="play" position="MockTurtles(HTHTHH)">
    <title>Mock Turtles</title>
    <text>Turn over one, two or three turtles. The rightmost must be upright. You start.</text>
    <reason at="why"/>
  </step>
  <step id="mock-worth" kind="nimber">
    <title>Mock Turtles: One Upright</title>
    <text>Turn over one, two or three turtles. The rightmost must be upright.</text>
    <question>What is the nimber of each of these?</question>
    <case position="MockTurtles(TTH)"/>
    <case position="MockTurtles(TTTH)"/>
    <hint>List what each move is worth, and take the smallest number that is missing.</hint>
    <reason at="start" show="pairs">From the left they are worth 1, 2, 4, 7, 8, 11: the numbers with an odd count of ones in binary.</reason>
  </step>
  <step id="mock-win" kind="who-wins" position="MockTurtles(HHHH)">
    <title>Mock Turtles: Many Upright</title>
    <text>Turn over one, two or three turtles. The rightmost must be upright.</text>
    <question>Treat each as a heap, and add them up. Who wins?</question>
    <reason at="why"/>
  </step>
  <step id="ruler-play" kind="play" position="Ruler(HTHH)">
    <title>Ruler</title>
    <text>Turn any run of neighbouring coins. The rightmost must go from heads to tails. You start.</text>
    <reason at="why"/>
  </step>
  <step id="ruler-worth" kind="nimber">
    <title>Ruler: One Head</title>
    <text>Turn any run of neighbouring coins. The rightmost must go from heads to tails.</text>
    <question>What is the nimber of each of these?</question>
    <case position="Ruler(TTH)"/>
    <case position="Ruler(TTTH)"/>
    <case position="Ruler(TTTTTH)"/>
    <hint>List what each move is worth, and take the smallest number that is missing.</hint>
    <reason at="start" show="pairs">A head is worth the largest power of 2 that divides its place, like the marks on a ruler.</reason>
  </step>
  <step id="ruler-win" kind="who-wins" position="Ruler(HHTHTH)">
    <title>Ruler: Many Heads</title>
    <text>Turn any run of neighbouring coins. The rightmost must go from heads to tails.</text>
    <question>Treat each as a heap, and add them up. Who wins?</question>
    <reason at="why"/>
  </step>
  <step id="turnips-play" kind="play" position="Turnips(HTHHHHH)">
    <title>Turnips</title>
    <text>Turn three evenly spaced coins. The rightmost must go from heads to tails. You start.</text>
    <reason at="why"/>
  </step>
  <step id="turnips-worth" kind="nimber">
    <title>Turnips: One Head</title>
    <text>Turn three evenly spaced coins. The rightmost must go from heads to tails.</text>
    <question>What is the nimber of each of these?</question>
    <case position="Turnips(TTH)"/>
    <case position="Turnips(TTTTTTH)"/>
    <hint>List what each move is worth, and take the smallest number that is missing.</hint>
    <reason at="start" show="pairs">The first two places are worth nothing, since no move can end there.</reason>
  </step>
  <step id="turnips-win" kind="who-wins" position="Turnips(TTHTHHTHH)">
    <title>Turnips: Many Heads</title>
    <text>Turn three evenly spaced coins. The rightmost must go from heads to tails.</text>
    <question>Treat each as a heap, and add them up. Who wins?</question>
    <reason at="why"/>
  </step>
  <step id="corners-play" kind="play" position="Turning Corners(TTT/THT/TTH)">
    <title>Turning Corners</title>
    <text>Turn the four corners of a rectangle. The bottom right one must go from heads to tails. You start.</text>
    <reason at="why"/>
  </step>
  <step id="corners-worth" kind="nimber">
    <title>Turning Corners: One Head</title>
    <text>Turn the four corners of a rectangle. The bottom right one must go from heads to tails.</text>
    <question>What is the nimber of each of these?</question>
    <case position="Turning Corners(TTT/TTH)"/>
    <case position="Turning Corners(TTT/TTT/TTH)"/>
    <hint>List what each move is worth, and take the smallest number that is missing.</hint>
    <reason at="start" show="pairs">This is Twins both across and down. The value is called the nim product of the two.</reason>
  </step>
  <step id="corners-win" kind="who-wins" position="Turning Corners(TTTT/THTH/TTHT)">
    <title>Turning Corners: Many Heads</title>
    <text>Turn the four corners of a rectangle. The bottom right one must go from heads to tails.</text>
    <question>Treat each as a heap, and add them up. Who wins?</question>
    <reason at="why"/>
  </step>
  <step id="rugs-play" kind="play" position="Rugs(THT/HTH)">
    <title>Rugs</title>
    <text>Turn all the coins in a rectangle. The bottom right one must go from heads to tails. You start.</text>
    <reason at="why"/>
  </step>
  <step id="rugs-worth" kind="nimber">
    <title>Rugs: One Head</title>
    <text>Turn all the coins in a rectangle. The bottom right one must go from heads to tails.</text>
    <question>What is the nimber of each of these?</question>
    <case position="Rugs(TTT/TTH)"/>
    <case position="Rugs(TT/TH)"/>
    <hint>List what each move is worth, and take the smallest number that is missing.</hint>
    <reason at="start" show="pairs">This is Ruler both across and down, and the two values multiply as nimbers: 2 times 2 is 3.</reason>
  </step>
  <step id="rugs-win" kind="who-wins" position="Rugs(HT/HH)">
    <title>Rugs: Many Heads</title>
    <text>Turn all the coins in a rectangle. The bottom right one must go from heads to tails.</text>
    <question>Treat each as a heap, and add them up. Who wins?</question>
    <reason at="why"/>
  </step>
</chapter>
