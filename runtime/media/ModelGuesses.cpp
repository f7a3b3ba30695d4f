#include "media/ModelGuesses.h"

#include "media/GltfJson.h"
#include "media/ModelNames.h"

namespace tsumiki {
namespace {

/// Japanese has no spaces, so there a part of a word counts.
bool mentions(const QString& name, const QStringList& known)
{
    const QStringList words = wordsOfName(name);
    return std::ranges::any_of(known, [&](const QString& each) {
        return each[0].unicode() < 0x80 ? words.contains(each) || words.contains(each + 's') : name.contains(each);
    });
}

struct HeldPart {
    QString name;
    const Json* hand;
    bool isWeapon;
    bool isShield;
    bool isInOffHand;
};

std::vector<HeldPart> heldPartsOf(const Json& nodes)
{
    static const QStringList sockets{"handslot", "slot", "socket", "weapon", "attach", "holder", "grip"};
    static const QStringList hands{"hand", "wrist", "palm", "fist", "手"};
    static const QStringList weapons{
        "weapon",  "sword",    "greatsword", "katana", "blade", "dagger", "knife",    "axe", "mace",   "hammer",
        "club",    "spear",    "lance",      "staff",  "wand",  "bow",    "crossbow", "gun", "pistol", "rifle",
        "shotgun", "revolver", "剣",         "刀",     "斧",    "槍",     "弓",       "杖",  "銃"};
    static const QStringList shields{"shield", "buckler", "盾"};
    static const QStringList offHand{"l", "left", "offhand", "左"};
    std::vector<HeldPart> held;
    for (const Json& hand : nodes) {
        const QString handName = hand.value("name", QString());
        const bool isSocket = mentions(handName, sockets);
        if (!isSocket && !mentions(handName, hands))
            continue;
        for (const Json& child : gltf::listOf(hand, "children")) {
            const Json& node = nodes.at(child.get<std::size_t>());
            const QString name = node.value("name", QString());
            const HeldPart part{name, &hand, mentions(name, weapons), mentions(name, shields),
                                mentions(handName, offHand)};
            // Whatever else hangs from a hand itself may be a finger or a glove.
            if (node.contains("mesh") && !name.isEmpty() && (isSocket || part.isWeapon || part.isShield))
                held.push_back(part);
        }
    }
    return held;
}

} // namespace

QStringList spareArmsOf(const QByteArray& glb)
try {
    const Json model = gltf::splitGlb(glb).json;
    std::vector<HeldPart> held = heldPartsOf(gltf::listOf(model, "nodes"));
    const auto isArms = [](const HeldPart& part) { return part.isWeapon || part.isShield; };
    if (std::ranges::none_of(held, isArms))
        return {};
    // Each hand keeps its first: a weapon before a shield, and the main hand chooses first.
    std::ranges::stable_sort(
        held, {}, [](const HeldPart& part) { return std::tuple(!part.isWeapon, !part.isShield, part.isInOffHand); });
    std::vector<HeldPart> kept;
    QStringList spare;
    for (const HeldPart& part : held) {
        const auto rulesOut = [&](const HeldPart& other) {
            return other.hand == part.hand || (other.isWeapon && part.isWeapon) || (other.isShield && part.isShield);
        };
        if (std::ranges::any_of(kept, rulesOut))
            spare << part.name;
        else
            kept.push_back(part);
    }
    // Parts are hidden by name.
    for (const HeldPart& part : kept)
        spare.removeAll(part.name);
    return spare;
} catch (const std::exception&) {
    return {};
}

bool isBuilding(const QString& fileName, const QByteArray& glb)
{
    static const QStringList buildings{"house",      "home",      "building", "cottage",  "cabin",      "hut",
                                       "barn",       "farmhouse", "mansion",  "inn",      "tavern",     "shop",
                                       "church",     "temple",    "shrine",   "castle",   "tower",      "watchtower",
                                       "lighthouse", "windmill",  "mill",     "barracks", "skyscraper", "家",
                                       "建物",       "小屋",      "宿",       "城",       "塔"};
    static const QStringList pieces{"door", "window", "wall", "roof", "floor", "stair", "fence", "gate", "corner",
                                    "top",  "base",   "sign", "key",  "icon",  "plant", "bird",  "dog",  "doll",
                                    "toy",  "扉",     "窓",   "壁",   "屋根",  "床",    "看板",  "家具"};
    QString name = fileName;
    // Importing may have left it a name that says nothing, such as `model-2.glb`.
    if (const QStringList parts = ModelNames::ofGlb(glb).parts; parts.size() == 1 && !mentions(name, buildings))
        name += ' ' + parts.front();
    return mentions(name, buildings) && !mentions(name, pieces);
}

} // namespace tsumiki
