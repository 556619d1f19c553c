(** Jim is Nim: a row is the heap that it spells in binary. *)

Require Import NArith List Bool Lia.
From Nimbers Require Import Game NimSum Nim.
Import ListNotations.
Open Scope N_scope.

(** From the left, with [true] for a solid disk. A choice of flips has the same shape. *)
Definition row := list bool.

Fixpoint flip (disks flips : row) : row :=
  match disks, flips with
  | disk :: disks, turn :: flips => xorb disk turn :: flip disks flips
  | _, _ => disks
  end.

(** Some disk is flipped, and the leftmost one that is must be solid. *)
Fixpoint legal (disks flips : row) : bool :=
  match disks, flips with
  | disk :: disks, turn :: flips => if turn then disk else legal disks flips
  | _, _ => false
  end.

Definition row_move (before after : row) : Prop :=
  exists flips, legal before flips = true /\ after = flip before flips.

Definition place (disks : row) : N := 2 ^ N.of_nat (length disks).

Fixpoint value (disks : row) : N :=
  match disks with
  | [] => 0
  | disk :: rest => (if disk then place rest else 0) + value rest
  end.

Lemma place_cons disk rest : place (disk :: rest) = 2 * place rest.
Proof. unfold place. cbn [length]. now rewrite Nat2N.inj_succ, N.pow_succ_r'. Qed.

Lemma value_below_place disks : value disks < place disks.
Proof. induction disks as [|[] rest IH]; [easy | |]; rewrite place_cons; cbn [value]; lia. Qed.

Lemma flip_length disks : forall flips, length (flip disks flips) = length disks.
Proof. induction disks; intros []; cbn; auto. Qed.

Lemma flip_place disks flips : place (flip disks flips) = place disks.
Proof. unfold place. now rewrite flip_length. Qed.

Lemma legal_lowers disks : forall flips,
  legal disks flips = true -> value (flip disks flips) < value disks.
Proof.
  induction disks as [|disk rest IH]; intros [|[] flips]; try easy;
    cbn [legal flip value]; rewrite flip_place.
  - intros ->. pose proof (value_below_place (flip rest flips)) as below.
    rewrite flip_place in below. cbn [xorb]. lia.
  - intros less%IH. rewrite xorb_false_r. lia.
Qed.

(** Flips can spell any number that fits, and those that spell a smaller one are legal. *)
Lemma flips_to disks : forall n, n < place disks ->
  exists flips, value (flip disks flips) = n /\ (n < value disks -> legal disks flips = true).
Proof.
  induction disks as [|disk rest IH]; intros n fits.
  - exists []. cbn in *. lia.
  - rewrite place_cons in fits. pose proof (value_below_place rest).
    destruct (N.lt_ge_cases n (place rest)).
    + destruct (IH n) as (flips & spells & ok); [easy|]. exists (disk :: flips).
      destruct disk; cbn [flip value legal xorb]; now rewrite spells.
    + destruct (IH (n - place rest)) as (flips & spells & ok); [lia|]. exists (negb disk :: flips).
      destruct disk; cbn [flip value legal xorb negb]; rewrite spells, flip_place;
        split; intros; try apply ok; lia.
Qed.

(** The moves of a row lead to exactly the smaller numbers, in rows of its length. *)
Theorem row_moves disks n :
  (exists after, row_move disks after /\ length after = length disks /\ value after = n)
  <-> n < value disks.
Proof.
  split.
  - intros (after & (flips & ok & ->) & _ & <-). now apply legal_lowers.
  - intros less. pose proof (value_below_place disks).
    destruct (flips_to disks n) as (flips & spells & ok); [lia|].
    exists (flip disks flips). split; [exists flips | split]; auto using flip_length.
Qed.

Inductive jim_move : list row -> list row -> Prop :=
| turn above before after below :
    row_move before after -> jim_move (above ++ before :: below) (above ++ after :: below).

Lemma jim_solution misere lost : solves nim_move misere chips lost ->
  solves jim_move misere (fun p => chips (map value p)) (fun p => lost (map value p)).
Proof.
  apply (in_disguise jim_move nim_move (map value)).
  - destruct 1 as [above before after below (flips & ok & ->)].
    rewrite !map_app. now apply take, legal_lowers.
  - intros p r m. inversion m as [front x y back less E]. symmetry in E.
    apply map_eq_app in E as (above & rest & -> & <- & E).
    apply map_eq_cons in E as (before & below & -> & <- & <-).
    apply row_moves in less as (after & ? & _ & <-).
    exists (above ++ after :: below). split; [now apply turn | apply map_app].
Qed.

Theorem jim_is_nim misere rows :
  (losing jim_move misere rows <-> losing nim_move misere (map value rows)) /\
  (winning jim_move misere rows <-> winning nim_move misere (map value rows)).
Proof.
  assert (exists lost, solves nim_move misere chips lost) as [lost nim].
  { destruct misere; eauto using nim_solution, misere_solution. }
  pose proof (solved _ _ _ _ (jim_solution _ _ nim) rows).
  pose proof (solved _ _ _ _ nim (map value rows)). tauto.
Qed.
