#pragma once

#include "core/physics/Entities.h"
#include "project/expressions/Stat.h"
#include "project/model/Wording.h"
#include "project/schema/Record.h"

#include <optional>

namespace tsumiki {

/// What is drawn for a kind, or for an option of a look. `look`, `sprite`, `model` and `shape` count in that order.
struct Appearance {
    enum class Shape { None, Box, Cube, Sphere, Capsule, Cylinder, Cone, Plane };
    /// The small effect that it leaves when it is removed. `Default` goes by what its kind does.
    enum class Vanishing { Default, None, Sparkle, Dust, Splash, Puff };

    QString look = {};
    QString sprite = {};
    QString model = {};
    Shape shape = Shape::None;
    /// Any CSS colour.
    QString color = {};
    QString texture = {};
    /// A length, or three.
    Json size = {};
    double opacity = 1;
    int layer = 0;
    /// A model's clip for each of `kClipRoles` that is not to be guessed. An empty name is for none.
    Dictionary<QString> clips = {};
    /// Degrees to turn a model by, and the parts of it to leave out.
    int turn = 0;
    QStringList hide = {};
    /// The colour that it shines with, and how far.
    std::optional<QString> glow = {};
    int glowReach = 5 * core::kBlock;
    /// Degrees a second, and how far it floats up and down.
    int spin = 0;
    int bob = 0;
    Vanishing vanish = Vanishing::Default;
    Source source = {};

    /// Otherwise it is left to `visual.js`.
    bool isDrawn() const { return isShape() || !(look + sprite + model).isEmpty(); }
    bool isModel() const { return (look + sprite).isEmpty() && !model.isEmpty(); }
    bool isShape() const
    {
        return (look + sprite + model).isEmpty() && (shape != Shape::None || !(color + texture).isEmpty());
    }
};

/// How a kind strikes. Lengths are rule units, and the speed is a tick's.
struct Attack {
    core::Weapon weapon = core::Weapon::None;
    std::optional<QString> shot = {};
    Stat damage = core::Attack().damage;
    /// Without one, a swing's is a step, and a shot's is eight blocks.
    std::optional<int> reach = {};
    int speed = core::Attack().speed;
    int ticks = core::Attack().ticks;
    bool aimed = false;
    std::optional<QString> sound = {};
    Source source = {};
};

/// How a played walker answers its keys. `core::Feel` says what each is.
struct Feel {
    int coyote = core::Feel().coyote;
    int buffer = core::Feel().buffer;
    bool shortHop = core::Feel().shortHop;
    int airJumps = core::Feel().airJumps;
    int accelerate = core::Feel().accelerate;
    int run = core::Feel().run;
    bool slides = core::Feel().slides;
    Source source = {};

    /// What a new walker is given.
    static Feel forgiving() { return {.coyote = 4, .buffer = 5, .shortHop = true, .accelerate = 3, .run = 160}; }
};

/// One of `project.json`'s `kinds`. Lengths are rule units, and the speed is a tick's.
struct Kind {
    core::Body body = core::Body::Ghost;
    int radius = core::Kind().radius;
    /// Without one, a walker has the usual height, and a rigid body is as tall as it is wide.
    std::optional<int> height = {};
    Stat speed = core::Kind().speed;
    Stat jump = core::Kind().jump;
    int gravity = core::Kind().gravity;
    /// GCC 12 takes some nested `= {}` of a record for uninitialised. This means the same, and builds.
    Feel feel = Feel();
    /// A shape, or a model for its hull.
    QString collider = "box";
    double mass = 1;
    double friction = 0.6;
    double bounce = 0.2;
    /// `true`, or "shape" for its model's own form.
    Json solid = {};
    /// Its width, height and depth, where they are not those of its appearance.
    Json box = {};
    /// It is then solid too. A rigid body is pushed in any case.
    bool pushable = false;
    int max = core::kMaxEntities;
    core::Behaviour moves = core::Behaviour::None;
    int range = core::Kind().range;
    int pause = 0;
    bool findsWay = false;
    std::optional<Stat> health = {};
    /// It is taken off each blow, down to 1.
    Stat defence = 0;
    /// Whether its health is shown as a boss's bar, and under what name.
    bool boss = false;
    Wording bossName = {};
    Attack attack = Attack();
    /// As `Grammar.h` describes them, or null.
    Json events = {};
    Appearance appearance = {};
    Source source = {};

    bool isWalker() const { return body == core::Body::Walker; }
    bool isRigid() const { return body == core::Body::Rigid; }
    bool isSolid() const { return solid == true || solid == "shape" || pushable; }
    bool isArmed() const { return attack.weapon != core::Weapon::None; }
    bool movesByItself() const { return moves != core::Behaviour::None; }
};

TSUMIKI_DECLARE_RECORD(Appearance);
TSUMIKI_DECLARE_RECORD(Attack);
TSUMIKI_DECLARE_RECORD(Feel);
TSUMIKI_DECLARE_RECORD(Kind);

} // namespace tsumiki
