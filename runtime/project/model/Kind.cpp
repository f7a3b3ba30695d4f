#include "project/model/Kind.h"

#include "project/actions/Grammar.h"
#include "project/model/Settings.h"
#include "project/schema/Members.h"

namespace tsumiki {
namespace {

constexpr int kLongestLength = core::kMaxSpeed / 100;
/// Slower than a player, who can then get away.
constexpr int kRoamingSpeed = 70;
constexpr int kLongestPause = 3600 * core::kTicksPerSecond;

schema::Check sizeCheck()
{
    const auto isLength = [](const Json& side) { return side.is_number() && side >= 0; };
    const auto isSize = [isLength](const Json& value) {
        return isLength(value)
            || (value.is_array() && value.size() == 3 && std::all_of(value.begin(), value.end(), isLength));
    };
    return schema::satisfying(isSize, Text::tr("a length in rule units, or three of them in [ ]"));
}

schema::Check massCheck()
{
    return schema::satisfying([](const Json& value) { return value.is_number() && value >= 0.001 && value <= 1e6; },
                              Text::tr("a number from 0.001 to 1000000"));
}

schema::Check solidCheck()
{
    return schema::satisfying([](const Json& value) { return value.is_boolean() || value == "shape"; },
                              Text::tr("true, false or \"shape\""));
}

schema::Check boxCheck()
{
    const auto isSide = [](const Json& side) { return side.is_number() && side >= 0 && side <= kLongestLength; };
    return schema::satisfying(
        [isSide](const Json& value) {
            return value.is_array() && value.size() == 3 && std::all_of(value.begin(), value.end(), isSide);
        },
        Text::tr("a width, a height and a depth in rule units, in [ ]"));
}

void suitItsBody(Kind& kind)
{
    if (kind.isWalker() && !kind.source->contains("feel"))
        kind.feel = Feel::forgiving();
}

void suitItsMoving(Kind& kind)
{
    if (kind.movesByItself() && !kind.source->contains("speed"))
        kind.speed = kRoamingSpeed;
    kind.findsWay = kind.moves == core::Behaviour::Chase && kind.isWalker();
}

} // namespace

template<> description::Members<Appearance> description::membersOf()
{
    using M = Member<Appearance>;
    using Shape = Appearance::Shape;
    using Vanishing = Appearance::Vanishing;
    constexpr Section here = Section::Appearance;
    const auto isShape = std::mem_fn(&Appearance::isShape);
    const auto isDrawn = std::mem_fn(&Appearance::isDrawn);
    const auto isFlat = [](const Appearance& drawn, const Settings& game) {
        return drawn.isDrawn() && game.meta.camera == core::CameraMode::Top;
    };
    return {
        M("look", &Appearance::look).names(Named::Look),
        M("sprite", &Appearance::sprite).names(Named::Sprite),
        M("model", &Appearance::model).namesAsset(AssetType::Model),
        M("shape", &Appearance::shape)
            .words({{Shape::None, nullptr},
                    {Shape::Box, "box", QT_TRANSLATE_NOOP("Text", "Box")},
                    {Shape::Cube, "cube"},
                    {Shape::Sphere, "sphere", QT_TRANSLATE_NOOP("Text", "Sphere")},
                    {Shape::Capsule, "capsule", QT_TRANSLATE_NOOP("Text", "Capsule")},
                    {Shape::Cylinder, "cylinder", QT_TRANSLATE_NOOP("Text", "Cylinder")},
                    {Shape::Cone, "cone", QT_TRANSLATE_NOOP("Text", "Cone")},
                    {Shape::Plane, "plane", QT_TRANSLATE_NOOP("Text", "Flat square")}}),
        M("color", &Appearance::color)
            .row({here, QT_TRANSLATE_NOOP("Text", "Colour"), ShownAs::Colour, nullptr, "#ffffff"})
            .shownIf(isShape),
        M("texture", &Appearance::texture)
            .namesAsset(AssetType::Image)
            .row({here, QT_TRANSLATE_NOOP("Text", "Texture"), {}, QT_TRANSLATE_NOOP("Text", "None")})
            .shownIf([](const Appearance& drawn) { return drawn.isShape() || drawn.isModel(); }),
        M("size", &Appearance::size)
            .checkedBy(sizeCheck)
            .range(0, kLongestLength)
            .row({here, QT_TRANSLATE_NOOP("Text", "Size"), ShownAs::Blocks, QT_TRANSLATE_NOOP("Text", "As the body")})
            .shownIf(isDrawn),
        M("opacity", &Appearance::opacity)
            .range(0, 1)
            .row({here, QT_TRANSLATE_NOOP("Text", "Opacity")})
            .shownIf(isDrawn),
        M("layer", &Appearance::layer)
            .range(-1000, 1000)
            .row({here, QT_TRANSLATE_NOOP("Text", "Drawing order")})
            .shownIf(isFlat),
        M("turn", &Appearance::turn)
            .range(-360, 360)
            .row({here, QT_TRANSLATE_NOOP("Text", "Turned by"), ShownAs::Degrees})
            .shownIf(std::mem_fn(&Appearance::isModel)),
        M("spin", &Appearance::spin)
            .range(-3600, 3600)
            .row({here, QT_TRANSLATE_NOOP("Text", "Spins"), ShownAs::DegreesASecond})
            .shownIf(isDrawn),
        M("bob", &Appearance::bob)
            .range(0, kLongestLength)
            .row({here, QT_TRANSLATE_NOOP("Text", "Bobs by"), ShownAs::Blocks})
            .shownIf(isDrawn),
        M("glow", &Appearance::glow)
            .sort(Field::Sort::Colour)
            .row({here, QT_TRANSLATE_NOOP("Text", "Glow"), ShownAs::Colour, QT_TRANSLATE_NOOP("Text", "None")})
            .shownIf(isDrawn),
        M("glowReach", &Appearance::glowReach)
            .range(0, 100 * core::kBlock)
            .row({here, QT_TRANSLATE_NOOP("Text", "Lights as far as"), ShownAs::Blocks})
            .shownIf([](const Appearance& drawn) { return drawn.glow.has_value(); }),
        M("vanish", &Appearance::vanish)
            .words({{Vanishing::Default, nullptr, QT_TRANSLATE_NOOP("Text", "As usual")},
                    {Vanishing::None, "none", QT_TRANSLATE_NOOP("Text", "Nothing")},
                    {Vanishing::Sparkle, "sparkle", QT_TRANSLATE_NOOP("Text", "Sparkle")},
                    {Vanishing::Dust, "dust", QT_TRANSLATE_NOOP("Text", "Dust")},
                    {Vanishing::Splash, "splash", QT_TRANSLATE_NOOP("Text", "Splash")},
                    {Vanishing::Puff, "puff", QT_TRANSLATE_NOOP("Text", "Puff")}})
            .row({here, QT_TRANSLATE_NOOP("Text", "Vanishes with")})
            .shownIf(isDrawn),
        M("clips", &Appearance::clips),
        M("hide", &Appearance::hide),
    };
}
TSUMIKI_RECORD(Appearance)

template<> description::Members<Attack> description::membersOf()
{
    using M = Member<Attack>;
    constexpr Section here = Section::Fighting;
    const auto isArmed = [](const Attack& attack) { return attack.weapon != core::Weapon::None; };
    const auto shoots = [](const Attack& attack) { return attack.weapon == core::Weapon::Shot; };
    return {
        M("with", &Attack::weapon)
            .words({{core::Weapon::None, nullptr, QT_TRANSLATE_NOOP("Text", "None")},
                    {core::Weapon::Swing, "swing", QT_TRANSLATE_NOOP("Text", "A swing")},
                    {core::Weapon::Shot, "shot", QT_TRANSLATE_NOOP("Text", "A shot")}})
            .row({here, QT_TRANSLATE_NOOP("Text", "Attack")}),
        M("shot", &Attack::shot)
            .names(Named::Kind)
            .row({here, QT_TRANSLATE_NOOP("Text", "It shoots"), {}, QT_TRANSLATE_NOOP("Text", "Choose a kind")})
            .shownIf(shoots),
        M("damage", &Attack::damage)
            .range(1, core::kMostHealth)
            .row({here, QT_TRANSLATE_NOOP("Text", "Damage")})
            .shownIf(isArmed),
        M("reach", &Attack::reach)
            .range(1, kLongestLength)
            .row({here, QT_TRANSLATE_NOOP("Text", "Reach"), ShownAs::Blocks, QT_TRANSLATE_NOOP("Text", "As usual")})
            .shownIf(isArmed),
        M("speed", &Attack::speed)
            .range(1, kLongestLength)
            .row({here, QT_TRANSLATE_NOOP("Text", "Speed"), ShownAs::BlocksASecond})
            .shownIf(shoots),
        M("ticks", &Attack::ticks)
            .range(1, core::kMaxCoordinate)
            .row({here, QT_TRANSLATE_NOOP("Text", "Every"), ShownAs::TicksAsSeconds})
            .shownIf(isArmed),
        M("aimed", &Attack::aimed).row({here, QT_TRANSLATE_NOOP("Text", "Aims at the nearest foe")}).shownIf(shoots),
        M("sound", &Attack::sound)
            .namesAsset(AssetType::Sound)
            .row({here, QT_TRANSLATE_NOOP("Text", "Sound"), {}, QT_TRANSLATE_NOOP("Text", "None")})
            .shownIf(isArmed),
    };
}
TSUMIKI_RECORD(Attack)

template<> description::Members<Feel> description::membersOf()
{
    using M = Member<Feel>;
    constexpr Section here = Section::Feel;
    const auto time = [](const char* key, auto member, const char* label) {
        return M(key, member).range(0, 10 * core::kTicksPerSecond).row({here, label, ShownAs::TicksAsSeconds});
    };
    return {
        time("coyote", &Feel::coyote, QT_TRANSLATE_NOOP("Text", "Jump after a ledge")),
        time("buffer", &Feel::buffer, QT_TRANSLATE_NOOP("Text", "Jump before landing")),
        M("shortHop", &Feel::shortHop).row({here, QT_TRANSLATE_NOOP("Text", "A tap is a short hop")}),
        M("airJumps", &Feel::airJumps).range(0, 99).row({here, QT_TRANSLATE_NOOP("Text", "Jumps in the air")}),
        time("accelerate", &Feel::accelerate, QT_TRANSLATE_NOOP("Text", "Time to full speed")),
        M("run", &Feel::run).range(10, 400).row({here, QT_TRANSLATE_NOOP("Text", "Running speed"), ShownAs::Percent}),
        M("slides", &Feel::slides).row({here, QT_TRANSLATE_NOOP("Text", "Slides round corners")}),
    };
}
TSUMIKI_RECORD(Feel)

template<> description::Members<Kind> description::membersOf()
{
    using M = Member<Kind>;
    constexpr Section body = Section::Body;
    constexpr Audience rules = Audience::Rules;
    const auto length = [](const char* key, auto member) { return M(key, member).range(0, kLongestLength); };
    const auto isWalker = std::mem_fn(&Kind::isWalker);
    const auto isRigid = std::mem_fn(&Kind::isRigid);
    return {
        M("body", &Kind::body)
            .spelledOut()
            .words({{core::Body::Ghost, "ghost", QT_TRANSLATE_NOOP("Text", "Object: never falls")},
                    {core::Body::Walker, "walker", QT_TRANSLATE_NOOP("Text", "Walker: falls and jumps")},
                    {core::Body::Bouncer, "bouncer", QT_TRANSLATE_NOOP("Text", "Ball: bounces off walls")},
                    {core::Body::Rigid, "rigid", QT_TRANSLATE_NOOP("Text", "Physics: tumbles")}})
            .followedBy(suitItsBody)
            .row({body, QT_TRANSLATE_NOOP("Text", "Type")}),
        length("radius", &Kind::radius).row({body, QT_TRANSLATE_NOOP("Text", "Radius"), ShownAs::Blocks}),
        length("height", &Kind::height)
            .row({body, QT_TRANSLATE_NOOP("Text", "Height"), ShownAs::Blocks, nullptr, core::Kind().height})
            .shownIf(isWalker)
            .row({body, QT_TRANSLATE_NOOP("Text", "Height"), ShownAs::Blocks,
                  QT_TRANSLATE_NOOP("Text", "As wide as it is")})
            .shownIf(isRigid),
        length("speed", &Kind::speed)
            .onlyFor(rules)
            .row({body, QT_TRANSLATE_NOOP("Text", "Speed"), ShownAs::BlocksASecond})
            .shownIf([](const Kind& kind) { return kind.isWalker() || kind.movesByItself(); }),
        length("jump", &Kind::jump)
            .onlyFor(rules)
            .row({body, QT_TRANSLATE_NOOP("Text", "Jump"), ShownAs::Blocks})
            .shownIf(isWalker),
        length("gravity", &Kind::gravity)
            .onlyFor(rules)
            .row({body, QT_TRANSLATE_NOOP("Text", "Gravity")})
            .shownIf([](const Kind& kind) { return kind.isWalker() || kind.isRigid(); }),
        M("feel", &Kind::feel).onlyFor(rules),
        M("collider", &Kind::collider)
            .words({{"box", QT_TRANSLATE_NOOP("Text", "Box")},
                    {"sphere", QT_TRANSLATE_NOOP("Text", "Sphere")},
                    {"capsule", QT_TRANSLATE_NOOP("Text", "Capsule")},
                    {"cylinder", QT_TRANSLATE_NOOP("Text", "Cylinder")}})
            .namesAsset(AssetType::Model)
            .row({body, QT_TRANSLATE_NOOP("Text", "Collides as")})
            .shownIf(isRigid),
        M("mass", &Kind::mass)
            .checkedBy(massCheck)
            .range(0, 1'000'000)
            .onlyFor(rules)
            .row({body, QT_TRANSLATE_NOOP("Text", "Weight")})
            .shownIf(isRigid),
        M("friction", &Kind::friction)
            .range(0, 1)
            .onlyFor(rules)
            .row({body, QT_TRANSLATE_NOOP("Text", "Friction")})
            .shownIf(isRigid),
        M("bounce", &Kind::bounce)
            .range(0, 1)
            .onlyFor(rules)
            .row({body, QT_TRANSLATE_NOOP("Text", "Bounce")})
            .shownIf(isRigid),
        M("solid", &Kind::solid).checkedBy(solidCheck),
        M("box", &Kind::box).checkedBy(boxCheck),
        M("pushable", &Kind::pushable),
        M("max", &Kind::max)
            .range(0, core::kMaxEntities)
            .onlyFor(rules)
            .row({body, QT_TRANSLATE_NOOP("Text", "Most at once")}),
        M("moves", &Kind::moves)
            .words({{core::Behaviour::None, nullptr, QT_TRANSLATE_NOOP("Text", "Stays still")},
                    {core::Behaviour::Patrol, "patrol", QT_TRANSLATE_NOOP("Text", "Patrols")},
                    {core::Behaviour::Chase, "chase", QT_TRANSLATE_NOOP("Text", "Chases the player")},
                    {core::Behaviour::Wander, "wander", QT_TRANSLATE_NOOP("Text", "Wanders")},
                    {core::Behaviour::Route, "route", QT_TRANSLATE_NOOP("Text", "Follows its route")}})
            .onlyFor(rules)
            .followedBy(suitItsMoving)
            .row({Section::Moving, QT_TRANSLATE_NOOP("Text", "Moves")}),
        length("range", &Kind::range)
            .onlyFor(rules)
            .row({Section::Moving, QT_TRANSLATE_NOOP("Text", "Range"), ShownAs::Blocks})
            .shownIf([](const Kind& kind) { return kind.movesByItself() && kind.moves != core::Behaviour::Route; }),
        M("pause", &Kind::pause)
            .range(0, kLongestPause)
            .onlyFor(rules)
            .row({Section::Moving, QT_TRANSLATE_NOOP("Text", "Pause at each end"), ShownAs::TicksAsSeconds})
            .shownIf([](const Kind& kind) { return kind.movesByItself() && kind.moves != core::Behaviour::Chase; }),
        M("findsWay", &Kind::findsWay)
            .onlyFor(rules)
            .row({Section::Moving, QT_TRANSLATE_NOOP("Text", "Finds its way round walls")})
            .shownIf([](const Kind& kind) { return kind.moves == core::Behaviour::Chase && kind.isWalker(); }),
        M("health", &Kind::health)
            .range(0, core::kMostHealth)
            .onlyFor(rules)
            .row({Section::Fighting, QT_TRANSLATE_NOOP("Text", "Health"), {}, QT_TRANSLATE_NOOP("Text", "None")}),
        M("defence", &Kind::defence)
            .range(0, core::kMostHealth)
            .onlyFor(rules)
            .row({Section::Fighting, QT_TRANSLATE_NOOP("Text", "Defence")})
            .shownIf([](const Kind& kind) { return !kind.health.value_or(0).isZero(); }),
        M("boss", &Kind::boss)
            .onlyFor(rules)
            .row({Section::Fighting, QT_TRANSLATE_NOOP("Text", "A boss, with a bar on the screen")})
            .shownIf([](const Kind& kind) { return !kind.health.value_or(0).isZero(); }),
        M("bossName", &Kind::bossName)
            .onlyFor(rules)
            .row({Section::Fighting, QT_TRANSLATE_NOOP("Text", "Boss's name")})
            .shownIf([](const Kind& kind) { return kind.boss && !kind.health.value_or(0).isZero(); }),
        M("attack", &Kind::attack),
        M("events", &Kind::events).checkedBy(schema::events).onlyFor(rules),
        M("appearance", &Kind::appearance).nullable().onlyFor(Audience::Scene),
    };
}
TSUMIKI_RECORD(Kind)

} // namespace tsumiki
