<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/nimbers/Nimbers">
    <file>board/board-bar.ui</file>
    <file>board/rule-editor.ui</file>
    <file>board/take-bar.ui</file>
    <file>board/term-editor.ui</file>
    <file>explore/explore-view.ui</file>
    <file>explore/graph-panel.ui</file>
    <file>explore/map-panel.ui</file>
    <file>explore/move-list.ui</file>
    <file>explore/position-bar.ui</file>
    <file>explore/why-panel.ui</file>
    <file>explore/win-tiles.ui</file>
    <file>help.ui</file>
    <file>lab/census-page.ui</file>
    <file>lab/claim-card.ui</file>
    <file>lab/conjectures-page.ui</file>
    <file>lab/dyck-page.ui</file>
    <file>lab/isomorphism-page.ui</file>
    <file>lab/job-bar.ui</file>
    <file>lab/lab-exhibit.ui</file>
    <file>lab/lab-view.ui</file>
    <file>lab/sequences-page.ui</file>
    <file>learn/contents-page.ui</file>
    <file>learn/learn-view.ui</file>
    <file>learn/lesson-page.ui</file>
    <file>learn/results-page.ui</file>
    <file>learn/rule-builder.ui</file>
    <file>learn/set-editor.ui</file>
    <file>learn/task-controls.ui</file>
    <file>learn/task-panel.ui</file>
    <file>learn/worksheet-dialog.ui</file>
    <file>play/demo-page.ui</file>
    <file>play/ending-bar.ui</file>
    <file>play/gallery.ui</file>
    <file>play/match-moves.ui</file>
    <file>play/match-page.ui</file>
    <file>play/packs-page.ui</file>
    <file>play/play-view.ui</file>
    <file>play/player-card.ui</file>
    <file>play/puzzle-page.ui</file>
    <file>play/review-page.ui</file>
    <file>play/welcome.ui</file>
    <file>preferences.ui</file>
    <file>shortcuts.ui</file>
    <file>stage/stage.ui</file>
    <file>widgets/figure-view.ui</file>
    <file>widgets/shelf-dialog.ui</file>
    <file>widgets/verdict.ui</file>
    <file>window.ui</file>
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/nimbers/Nimbers/icons/scalable/apps">
    <file alias="org.nimbers.Nimbers-symbolic.svg">icons/org.nimbers.Nimbers-symbolic.svg</file>
    <file alias="org.nimbers.Nimbers.svg">icons/org.nimbers.Nimbers.svg</file>
  </gresource>
</gresources>
