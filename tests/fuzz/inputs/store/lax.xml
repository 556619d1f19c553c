
<?xml version="1.0"?><chapter id="x"><title>X</title><step id="a" kind="move" position="S9(k < 3)"/></chapter><chapter/>
