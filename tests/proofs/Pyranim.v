(** Pyranim, the game of Yoav Binyamin and Evan Kniffen: its rules, and what a move takes. *)

Require Import Arith List Bool Lia ZifyBool ZifyNat Permutation.
Import ListNotations.

(** * The rules *)

(** A chip is (t, x). Tier 1 is the base, and x counts from 0. *)
Definition chip : Type := nat * nat.

Definition rests_on (upper lower : chip) : Prop :=
  let (u, y) := upper in let (t, x) := lower in u = S t /\ (x = y \/ x = S y).

(** A state lists its chips once each, in any order. Those above the base have both supports. *)
Record state (p : list chip) : Prop := {
  distinct : NoDup p;
  on_a_tier : forall t x, In (t, x) p -> 1 <= t;
  supported : forall d t x, In d p -> rests_on d (t, x) -> 1 <= t -> In (t, x) p
}.

Definition visible (p : list chip) (c : chip) : Prop :=
  In c p /\ forall d e, In d p -> In e p -> rests_on d c -> rests_on e c -> d = e.

(** The chip [c] goes, and so does every chip that loses a support. *)
Inductive goes (p : list chip) (c : chip) : chip -> Prop :=
| taken : goes p c c
| unsupported d e : goes p c d -> In e p -> rests_on e d -> goes p c e.

Definition takes (p : list chip) (c : chip) (q : list chip) : Prop :=
  visible p c /\ NoDup q /\ forall d, In d q <-> In d p /\ ~ goes p c d.

Definition pyranim_move (p q : list chip) : Prop := exists c, takes p c q.

(** * A move takes the chips in the wedge above the chosen one. *)

Definition in_wedge (c d : chip) : bool :=
  let (t, x) := c in let (u, y) := d in (y <=? x) && (t + x <=? u + y).

Definition after (p : list chip) (c : chip) : list chip := filter (fun d => negb (in_wedge c d)) p.

Lemma in_after p c d : In d (after p c) <-> In d p /\ in_wedge c d = false.
Proof. unfold after. now rewrite filter_In, negb_true_iff. Qed.

Lemma same_chip (t x u y : nat) : (t, x) = (u, y) <-> t = u /\ x = y.
Proof. apply pair_equal_spec. Qed.

(** Settles a question about coordinates. *)
Ltac by_place := unfold rests_on, in_wedge, chip in *; rewrite ?same_chip in *; lia.

Lemma chain p t x : state p -> 1 <= t -> forall u y,
  In (u, y) p -> in_wedge (t, x) (u, y) = true -> In (t, x) p /\ goes p (t, x) (u, y).
Proof.
  intros ok tier. induction u as [|u IH]; intros y there wedge; [by_place|].
  destruct (Nat.eq_dec (S u) t) as [<- | higher].
  - replace y with x in * by by_place. split; [easy | apply taken].
  - assert (exists z, rests_on (S u, y) (u, z) /\ in_wedge (t, x) (u, z) = true) as (z & on & w).
    { destruct (Nat.eq_dec x y); [exists y | exists (S y)]; by_place. }
    destruct (IH z) as [? g]; [apply (supported p ok _ _ _ there on); by_place | easy |].
    split; [easy | now apply unsupported with (u, z)].
Qed.

Lemma beneath p t x u y :
  state p -> In (u, y) p -> 1 <= t -> in_wedge (t, x) (u, y) = true -> In (t, x) p.
Proof. intros ok there tier wedge. now apply (chain p t x ok tier u y). Qed.

Theorem goes_wedge p c d : state p -> In c p -> In d p -> goes p c d <-> in_wedge c d = true.
Proof.
  destruct c as [t x]. intros ok chosen there. split.
  - clear there. induction 1 as [|[u y] [v z]]; by_place.
  - destruct d. apply chain; [easy | now apply (on_a_tier p ok t x) | easy].
Qed.

Lemma takes_wedge p c q : state p ->
  takes p c q <-> visible p c /\ NoDup q /\ forall d, In d q <-> In d p /\ in_wedge c d = false.
Proof.
  intros ok. split; intros (v & once & left); (split; [easy | split; [easy|]]); intros d.
  all: rewrite left, <- not_true_iff_false; pose proof (goes_wedge p c d ok (proj1 v)); tauto.
Qed.

Theorem takes_after p c : state p -> visible p c -> takes p c (after p c).
Proof.
  intros ok v. apply takes_wedge; [easy|]. split; [easy|].
  split; [apply NoDup_filter, ok | apply in_after].
Qed.

Lemma still_state p c q : state p -> takes p c q -> state q.
Proof.
  intros ok (_ & once & left)%takes_wedge; [|easy]. split; [easy | |].
  - intros t x [there _]%left. now apply (on_a_tier p ok t x).
  - intros d t x [there outside]%left on tier. apply left.
    split; [now apply (supported p ok d) | destruct c, d; by_place].
Qed.

Lemma play_ends p c q : takes p c q -> length q < length p.
Proof.
  intros ([there _] & once & left). apply (@NoDup_incl_length _ (c :: q)).
  - constructor; [|easy]. intros [_ stays]%left. apply stays, taken.
  - now intros d [<- | [? _]%left].
Qed.

(** A chip is visible once either of the places on it is empty. *)
Lemma uncovered p c gap : In c p -> rests_on gap c -> ~ In gap p -> visible p c.
Proof.
  intros there on empty. split; [easy|]. intros d e has_d has_e on_d on_e.
  assert (d <> gap /\ e <> gap) as [? ?] by (split; congruence).
  clear there empty has_d has_e. destruct c, d, e, gap. by_place.
Qed.

(** * A summit is a chip on an odd tier with no chip resting on it. *)

Definition summit (p : list chip) (c : chip) : Prop :=
  In c p /\ fst c mod 2 = 1 /\ forall d, In d p -> ~ rests_on d c.

Definition is_summit (p : list chip) (c : chip) : bool :=
  let (t, x) := c in
  (t mod 2 =? 1) && forallb (fun '(u, y) => negb ((u =? S t) && ((x =? y) || (x =? S y)))) p.

Definition summit_list (p : list chip) : list chip := filter (is_summit p) p.

Definition summits (p : list chip) : nat := length (summit_list p).

Lemma in_summit_list p c : In c (summit_list p) <-> summit p c.
Proof.
  destruct c as [t x]. unfold summit_list, summit, is_summit, fst.
  rewrite filter_In, andb_true_iff, forallb_forall, Nat.eqb_eq.
  split; intros (there & odd & bare); repeat split; try easy; intros [u y] on%bare; by_place.
Qed.

Lemma summits_are p l :
  state p -> NoDup l -> (forall c, summit p c <-> In c l) -> summits p = length l.
Proof.
  intros ok once same.
  apply Permutation_length, NoDup_Permutation; [apply NoDup_filter, ok | easy |].
  intros c. now rewrite in_summit_list.
Qed.

Lemma summit_visible p c : summit p c -> visible p c.
Proof. intros (there & _ & bare). split; [easy|]. now intros d e ?%bare. Qed.

Lemma first_summit p : summits p mod 2 = 1 -> summit p (hd (0, 0) (summit_list p)).
Proof. unfold summits. rewrite <- in_summit_list. destruct (summit_list p); [easy | now left]. Qed.

(** Whatever else goes with a chip goes with one that rests on it. *)
Lemma through p c d : state p -> In d p -> in_wedge c d = true ->
  d = c \/ exists e, In e p /\ rests_on e c /\ in_wedge e d = true.
Proof.
  destruct c as [t x], d as [u y]. intros ok there wedge.
  destruct (Nat.eq_dec u t); [left; by_place | right].
  assert (exists z, rests_on (S t, z) (t, x) /\ in_wedge (S t, z) (u, y) = true) as (z & ? & ?).
  { destruct (Nat.eq_dec x y); [exists x | exists (x - 1)]; by_place. }
  exists (S t, z). split; [|easy]. apply (beneath p _ _ u y); auto with arith.
Qed.

(** Taking a summit removes nothing else, *)
Lemma summit_alone p c d : state p -> summit p c -> In d p -> in_wedge c d = false <-> d <> c.
Proof.
  intros ok (_ & _ & bare) there. split.
  - intros outside ->. destruct c. by_place.
  - intros other. apply not_true_iff_false. intros wedge.
    now destruct (through p c d ok there wedge) as [|(e & ?%bare & ? & _)].
Qed.

(** and makes no new summit. *)
Lemma one_summit_fewer p c q : state p -> state q -> summit p c ->
  (forall d, In d q <-> In d p /\ in_wedge c d = false) -> summits p = S (summits q).
Proof.
  intros ok ok_q top wedge.
  assert (left : forall d, In d q <-> In d p /\ d <> c).
  { intros d. rewrite wedge. pose proof (summit_alone p c d ok top). tauto. }
  apply (summits_are p (c :: summit_list q) ok).
  - constructor; [|apply NoDup_filter, ok_q]. now intros [[_ ?]%left _]%in_summit_list.
  - intros d. cbn [In]. rewrite in_summit_list. split.
    + intros (there & odd & bare).
      assert (c = d \/ d <> c) as [|other] by (destruct c, d; by_place); [now left | right].
      repeat split; [now apply left | easy |]. intros e [? _]%left. now apply bare.
    + intros [<- | ([there _]%left & odd & bare)]; [easy|]. repeat split; [easy.. |].
      intros e has_e on. apply (bare e); [|easy]. apply left. split; [easy|]. intros ->.
      destruct top as (_ & ? & _), c, d. unfold fst in *. by_place.
Qed.

(** * The full pyramid of [n] tiers whose base starts at x = [a], from the base up. *)

Definition chip_dec (c d : chip) : {c = d} + {c <> d}.
Proof. decide equality; apply Nat.eq_dec. Defined.

Definition pyramid (a n : nat) : list chip :=
  nodup chip_dec (filter (fun '(t, x) => t + x <=? a + n) (list_prod (seq 1 n) (seq a n))).

Lemma in_pyramid a n t x : In (t, x) (pyramid a n) <-> 1 <= t /\ a <= x /\ t + x <= a + n.
Proof. unfold pyramid, chip. rewrite nodup_In, filter_In, in_prod_iff, !in_seq. lia. Qed.

Lemma pyramid_state a n : state (pyramid a n).
Proof.
  split; [apply NoDup_nodup | intros t x | intros [u y] t x]; rewrite !in_pyramid; by_place.
Qed.
