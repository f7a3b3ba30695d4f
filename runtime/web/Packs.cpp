#include "web/Packs.h"

#include <QCryptographicHash>
#include <QtConcurrentMap>

#include <algorithm>
#include <numeric>

namespace tsumiki {
namespace {

/// A request costs about as much as fetching this.
constexpr qint64 kSmallPackBytes = 32 << 10;
/// A fetch that fails loses about this much at most.
constexpr qint64 kFullPackBytes = 2 << 20;

/// No pack holds parts of two of these.
enum class Urgency { First, OfRules, Later, Unused };

/// Who asks for a part.
struct Users {
    Urgency urgency = Urgency::Unused;
    std::vector<std::size_t> groups = {};

    auto operator<=>(const Users&) const = default;
};

std::vector<Users> usersOfParts(std::size_t partCount, const PartUses& uses)
{
    std::vector<Users> users(partCount);
    for (std::size_t group = 0; group < uses.groups.size(); ++group) {
        for (const int part : uses.groups[group]) {
            users[part].urgency = Urgency::Later;
            if (users[part].groups.empty() || users[part].groups.back() != group)
                users[part].groups.push_back(group);
        }
    }
    for (const int part : uses.ofRules)
        users[part] = {Urgency::OfRules};
    for (const int part : uses.first)
        users[part] = {Urgency::First};
    return users;
}

/// `order` has the parts with the same users together. A pack ends where they change, unless both what it has and what
/// comes next are under `leastBytes`.
std::vector<Pack> cutIntoPacks(const PartList& order, const std::vector<StoredPart>& parts,
                               const std::vector<Users>& users, qint64 leastBytes)
{
    std::map<Users, qint64> bytesByUsers;
    for (const int part : order)
        bytesByUsers[users[part]] += parts[part].bytes.size();
    std::vector<Pack> packs;
    qint64 bytes = 0;
    const auto endsBefore = [&](int part) {
        const Users& before = users[packs.back().parts.back()];
        if (before == users[part])
            return bytes >= leastBytes && bytes + parts[part].bytes.size() > kFullPackBytes;
        return before.urgency != users[part].urgency || std::max(bytes, bytesByUsers[users[part]]) >= leastBytes;
    };
    for (const int part : order) {
        if (packs.empty() || endsBefore(part)) {
            packs.emplace_back();
            bytes = 0;
        }
        packs.back().parts.push_back(part);
        bytes += parts[part].bytes.size();
    }
    return packs;
}

/// The checksum is FNV-1a, as `checksumOf` in wire.ts. A browser has no quicker digest on a site without HTTPS.
void seal(Pack& pack, const std::vector<StoredPart>& parts)
{
    QCryptographicHash name(QCryptographicHash::Blake2b_160);
    quint32 checksum = 0x811c9dc5;
    for (const int part : pack.parts) {
        name.addData(parts[part].digest);
        for (const char byte : parts[part].bytes)
            checksum = (checksum ^ static_cast<quint8>(byte)) * 0x01000193;
    }
    // Another version of zlib may deflate the same parts to other bytes.
    name.addData(QByteArray::number(checksum));
    pack.checksum = checksum;
    pack.path = "packs/" + name.result().toHex().first(20) + ".bin";
}

} // namespace

std::vector<Pack> packsOf(const std::vector<StoredPart>& parts, const PartUses& uses, int mostPacks)
{
    Q_ASSERT(mostPacks > static_cast<int>(Urgency::Unused));
    const std::vector<Users> users = usersOfParts(parts.size(), uses);
    PartList order(parts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, [&](int one, int other) { return users[one] < users[other]; });

    std::vector<Pack> packs = cutIntoPacks(order, parts, users, kSmallPackBytes);
    for (qint64 leastBytes = kSmallPackBytes; std::ssize(packs) > mostPacks;)
        packs = cutIntoPacks(order, parts, users, leastBytes += leastBytes / 4);
    QThreadPool threads;
    QtConcurrent::blockingMap(&threads, packs, [&](Pack& pack) { seal(pack, parts); });
    return packs;
}

} // namespace tsumiki
