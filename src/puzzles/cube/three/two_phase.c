/* Kociemba's two-phase search. Phase 1 makes the cube a domino, and phase 2 finishes it with domino
 * turns. Phase 1 may use pre-moves, which go at the back of the solution. They give many more short
 * ways through phase 1, and only a short one is likely to leave enough turns for phase 2.
 *
 * A task is a fixed list of plies, one for each turn. Nodes go down it in batches, so that the
 * filter's words for hundreds of children are fetched from memory at once. */
#include "base/number.h"
#include "puzzles/cube/three/searches.h"

enum {
    LONGEST_PHASE_2 = 12, /* A longer phase 2 costs more to find than another phase 1 does. */
    SURE_FINISH = 7,      /* A child that passes with so few turns left nearly always gets there. */
    PROMISING_CORNERS = 8,   /* Two children in five have their corners within this many turns, and
                                those are the likeliest to succeed. */
    FIRST_COSTLY_LEVEL = 12, /* From here it pays to look for symmetry, and to start threads. */
};

enum { MASK_BITS = 64 };
enum { USUAL_LEVEL = 10, WORK_AT_USUAL_LEVEL = 12000, BRANCHING = 13 };

typedef struct {
    _Alignas(CUBE_BYTES) Cube cube;
    Path path;
    uint32_t turns; /* Those that may help, as far as the filter knew. */
} Node;

typedef struct {
    End end;
    uint32_t turns;
    FilterGoal phase;
    bool starts_phase_2;
    bool choosy;           /* Whether, with no filter, it keeps only promising corners. */
    bool guided;           /* Whether the filter also says which turns help. */
    const uint64_t *words; /* Of the filter that a child must pass, or NULL. */
    Filter filter;
    size_t breadth; /* How many of the children that pass go on together. */
} Ply;

typedef struct {
    Ply plies[LONGEST_PATH];
    int level, ply_count;
    int64_t work_left;
    RaceTask *race_task;
    Probes *probes;
} TwoPhaseTask;

typedef struct {
    uint8_t parent, turn;
    uint32_t turns; /* As in a Node. */
} Child;

static inline Cube turned(Cube cube, End end, int turn)
{
    Cube effect = three_tables.turns[DIRECT][0][turn];
    return end == FRONT ? cube_then(cube, effect) : cube_then(effect, cube);
}

/* Phase 2 may open with the face opposite to the last of phase 1, although such a pair is otherwise
 * tried in one order only. The other order would make phase 1 a turn longer. */
static uint32_t next_turns(const Ply *ply, const Path *path)
{
    if (ply->starts_phase_2 && path->counts[FRONT] > 0)
        return ALL_TURNS & ~turns_of_face(turn_face(path->turns[path_tip(path, FRONT)]));
    return path_next_turns(path, ply->end);
}

static size_t list_children(const Ply *ply, const Node *parents, size_t parent_count,
                            Child *children, Cube *cubes)
{
    size_t count = 0;
    End end = ply->end;
    for (size_t parent = 0; parent < parent_count; parent++) {
        const Node *node = &parents[parent];
        uint32_t turns = ply->turns & node->turns & next_turns(ply, &node->path);
        for (Cube cube = node->cube; turns; turns &= turns - 1, count++) {
            int turn = __builtin_ctz(turns);
            children[count] = (Child){(uint8_t)parent, (uint8_t)turn, ALL_TURNS};
            cubes[count] = turned(cube, end, turn);
        }
    }
    return count;
}

static uint32_t helpful_turns(const uint64_t *words, const Probes *probes, size_t probe)
{
    const uint8_t *unseen = three_tables.turn_unseen[probes->reduced[probe] % SYMMETRIES];
    uint32_t flags = filter_flags(words[probes->places[probe]], probes->hashes[probe]);
    uint32_t turns = 0;
    for (uint32_t seen = flags >> FIRST_TURN_FLAG & ALL_TURNS; seen; seen &= seen - 1)
        turns |= 1U << unseen[__builtin_ctz(seen)];
    return turns;
}

/* Keeps the children that pass the ply's filter. */
static size_t sift(Ply ply, Probes *probes, Child *children, size_t count)
{
    if (ply.phase == PHASE_1)
        probes_locate(probes, count, PHASE_1, ply.words, ply.filter);
    else
        probes_locate(probes, count, PHASE_2, ply.words, ply.filter);

    size_t kept = 0;
    for (size_t first = 0; first < count; first += MASK_BITS) {
        /* The results are gathered in a mask, so that no lookup has to wait for a branch or for the
         * lookup before it. */
        uint64_t passed = 0;
        for (size_t i = count < first + MASK_BITS ? count : first + MASK_BITS; i-- > first;)
            passed =
                2 * passed + filter_first_flag(ply.words[probes->places[i]], probes->hashes[i]);
        for (; passed; passed &= passed - 1) {
            size_t i = first + (size_t)__builtin_ctzll(passed);
            if (ply.guided)
                children[i].turns = helpful_turns(ply.words, probes, i);
            children[kept++] = children[i];
        }
    }
    return kept;
}

static size_t keep_promising(const Cube *cubes, Child *children, size_t count)
{
    const ThreeTables *tables = &three_tables;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        children[kept] = children[i];
        kept += tables->order_distances[cube_corner_order(tables, &cubes[i])] <= PROMISING_CORNERS;
    }
    return kept;
}

static bool has_to_stop(const TwoPhaseTask *task)
{
    return task->race_task->stopped || task->work_left < 0;
}

static bool arrive(TwoPhaseTask *task, int ply, Node *nodes, size_t count);

static bool descend(TwoPhaseTask *task, int ply_index, const Node *parents, size_t parent_count)
{
    const Ply *ply = &task->plies[ply_index];
    Child children[MOST_CHILDREN];
    size_t count = list_children(ply, parents, parent_count, children, task->probes->cubes);
    race_task_spend(task->race_task, count);
    task->work_left -= (int64_t)count;
    if (ply->words)
        count = sift(*ply, task->probes, children, count);
    else if (ply->choosy)
        count = keep_promising(task->probes->cubes, children, count);

    Node nodes[BATCH];
    for (size_t first = 0; first < count && !has_to_stop(task); first += ply->breadth) {
        size_t batch = batch_size(first, count, ply->breadth);
        for (size_t i = 0; i < batch; i++) {
            const Child *child = &children[first + i];
            nodes[i].cube = turned(parents[child->parent].cube, ply->end, child->turn);
            nodes[i].turns = child->turns;
            nodes[i].path = parents[child->parent].path;
            path_add(&nodes[i].path, ply->end, child->turn);
        }
        if (arrive(task, ply_index + 1, nodes, batch))
            return true;
    }
    return false;
}

static bool finish(TwoPhaseTask *task, int ply, const Node *nodes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (cube_equal(&nodes[i].cube, &three_tables.solved)) {
            task->race_task->path = nodes[i].path;
            return true;
        }
    }
    return ply < task->ply_count && descend(task, ply, nodes, count);
}

/* The last pre-move was tried only clockwise. Anticlockwise differs from that by a half turn, which
 * is a domino turn, so the same phase 1 serves for both. */
static void reverse_innermost_turn(Node *node)
{
    uint8_t *turn = &node->path.turns[path_tip(&node->path, BACK)];
    node->cube = turned(node->cube, BACK, *turn + 1);
    *turn = (uint8_t)turn_inverse(*turn);
}

static bool arrive(TwoPhaseTask *task, int ply, Node *nodes, size_t count)
{
    if (ply < task->level)
        return descend(task, ply, nodes, count);
    if (finish(task, ply, nodes, count))
        return true;
    if (ply > task->level || task->plies[0].end == FRONT)
        return false;
    for (size_t i = 0; i < count; i++)
        reverse_innermost_turn(&nodes[i]);
    return finish(task, ply, nodes, count);
}

static Ply phase_1_ply(int index, int pre_moves, int left)
{
    Ply ply = {.end = index < pre_moves ? BACK : FRONT,
               .turns = ALL_TURNS,
               .phase = PHASE_1,
               .breadth = BATCH};
    /* Phase 1 never ends, at the front or at the back, with a turn that phase 2 could make. */
    if (index == pre_moves - 1)
        ply.turns = CLOCKWISE_TURNS & ~DOMINO_TURNS;
    if (left == 0)
        ply.turns = ALL_TURNS & ~DOMINO_TURNS;
    if (index >= pre_moves - 1 && left <= PHASE_1_DEPTH) {
        ply.words = three_tables.words;
        ply.filter = three_tables.domino[left];
        ply.guided = left > 0 && left <= GUIDED_REACH;
    }
    return ply;
}

static Ply phase_2_ply(int left, const LargeEntries *large)
{
    Ply ply = {.end = FRONT, .turns = DOMINO_TURNS, .phase = PHASE_2, .breadth = BATCH};
    /* These short cuts change which solution is found. They are used only with the large table, so
     * that the built-in tables give a seed the same scramble as ever. */
    ply.choosy = large != NULL;
    if (large && left <= SURE_FINISH)
        ply.breadth = 1;
    if (left <= PHASE_2_DEPTH) {
        ply.words = three_tables.words;
        ply.filter = three_tables.finish[left];
    } else if (large && left == LARGE_PHASE_2_DEPTH) {
        ply.words = large->finish_words;
        ply.filter = (Filter){0, LARGE_FINISH_WORDS};
    }
    return ply;
}

/* Translates a path that was found in a view into turns of the cube itself. */
static Path path_behind(const Path *seen, Sense sense, int axis)
{
    Path path = {0};
    for (int i = 0; i < path_length(seen); i++)
        path_add(&path, sense == DIRECT ? FRONT : BACK,
                 three_tables.turn_behind[sense][axis][path_turn(seen, i)]);
    return path;
}

typedef struct {
    const SearchInput *input;
    int level, max_turns;
} TwoPhaseLevel;

/* The most turns at the back. */
static int most_pre_moves(int level)
{
    return max_int(level + 1 - FIRST_LEVEL_WITH_PRE_MOVES, 0);
}

/* The ways to split phase 1 into pre-moves and other turns, best value first. With no pre-moves,
 * each solution of phase 1 gives half as many chances; with the most, the deepest filter cannot
 * prune. */
static int pre_moves_of(int split, int level)
{
    int longest = most_pre_moves(level);
    return split == longest ? longest : split == longest - 1 ? 0 : split + 1;
}

/* A limit of several times the work that a task takes on a well mixed cube. Without it, a cube that
 * is nearly a domino already would try far more ways through phase 1 than are worth it. */
static int64_t work_allowed(int level)
{
    int64_t work = WORK_AT_USUAL_LEVEL;
    for (; level > USUAL_LEVEL; level--)
        work *= BRANCHING;
    return work;
}

static void plan_plies(TwoPhaseTask *task, const TwoPhaseLevel *search, int pre_moves)
{
    int level = search->level;
    task->level = level;
    task->ply_count = min_int(search->max_turns, level + LONGEST_PHASE_2);
    for (int index = 0; index < level; index++)
        task->plies[index] = phase_1_ply(index, pre_moves, level - index - 1);
    for (int index = level; index < task->ply_count; index++)
        task->plies[index] = phase_2_ply(task->ply_count - index - 1, search->input->large);
    task->plies[level].starts_phase_2 = true;
}

static bool run_task(const void *context, RaceTask *race_task)
{
    const TwoPhaseLevel *search = context;
    int level = search->level;
    int axis = (int)(race_task->task % AXES);
    Sense sense = (Sense)(race_task->task / AXES % SENSES);
    int pre_moves = pre_moves_of((int)(race_task->task / VIEWS), level);
    if (pre_moves == 0 && search->input->bounds.views[sense][axis] > level)
        return false;
    const Views *views = &search->input->views;
    Node root = {.cube = views->cubes[sense][axis], .turns = ALL_TURNS};
    if (level >= FIRST_COSTLY_LEVEL)
        root.turns = view_first_turns(views, sense, axis);

    Probes probes;
    TwoPhaseTask task = {
        .work_left = work_allowed(level), .race_task = race_task, .probes = &probes};
    plan_plies(&task, search, pre_moves);
    if (!arrive(&task, 0, &root, 1))
        return false;
    race_task->path = path_behind(&race_task->path, sense, axis);
    return true;
}

SearchStatus FOR_THIS_BUILD(two_phase)(const SearchInput *input, int level, int max_turns,
                                       Path *path)
{
    size_t splits = (size_t)most_pre_moves(level) + 1;
    return race_run(input->budget, level >= FIRST_COSTLY_LEVEL, splits * VIEWS, run_task,
                    &(TwoPhaseLevel){input, level, max_turns}, path);
}
