<!DOCTYPE chapter [<!ENTITY e "Nim">]>
<chapter id="x" theory="no"><title>&e;</title><step id="a" kind="move" position="3"><hint>a <b>b</b><br/>&lt;</hint><hnit>c</hnit></step></chapter>
