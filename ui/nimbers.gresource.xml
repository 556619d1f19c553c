<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/nimbers/Nimbers">
    <file>card-controls.ui</file>
    <file>card-editor.ui</file>
    <file>census-page.ui</file>
    <file>claim-card.ui</file>
    <file>conjectures-page.ui</file>
    <file>contents-page.ui</file>
    <file>dyck-page.ui</file>
    <file>exhibit.ui</file>
    <file>explore-view.ui</file>
    <file>figure-view.ui</file>
    <file>gallery.ui</file>
    <file>graph-panel.ui</file>
    <file>help.ui</file>
    <file>hint-box.ui</file>
    <file>isomorphism-page.ui</file>
    <file>job-bar.ui</file>
    <file>lab-view.ui</file>
    <file>learn-view.ui</file>
    <file>lesson-page.ui</file>
    <file>map-panel.ui</file>
    <file>match-page.ui</file>
    <file>move-list.ui</file>
    <file>play-view.ui</file>
    <file>position-bar.ui</file>
    <file>preferences.ui</file>
    <file>puzzle-page.ui</file>
    <file>review-page.ui</file>
    <file>sequences-page.ui</file>
    <file>shortcuts.ui</file>
    <file>stage.ui</file>
    <file>style.css</file>
    <file>task-panel.ui</file>
    <file>verdict.ui</file>
    <file>why-panel.ui</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/org/nimbers/Nimbers/icons/scalable/apps">
    <file alias="org.nimbers.Nimbers-symbolic.svg">icons/org.nimbers.Nimbers-symbolic.svg</file>
    <file alias="org.nimbers.Nimbers.svg">icons/org.nimbers.Nimbers.svg</file>
  </gresource>
</gresources>
