#include "core/physics/Hits.h"
#include "tests/support/Suite.h"

using namespace tsumiki;
using namespace tsumiki::core;

namespace {

int put(Entities& entities, int kind, const Vec3& from, const Vec3& to)
{
    const int slot = *entities.spawn(kind);
    entities.setVector(Column::FromX, slot, from);
    entities.setVector(Column::X, slot, to);
    return slot;
}

} // namespace

class HitsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void touchingIsNotAHit()
    {
        Entities entities;
        const int ball = entities.addKind({});
        const int still = put(entities, ball, {}, {});
        QVERIFY(!timeOfContact(entities, still, put(entities, ball, {600, 0, 0}, {600, 0, 0})));
        QCOMPARE(timeOfContact(entities, still, put(entities, ball, {599, 0, 0}, {599, 0, 0})), 0);
    }

    void aFastShotDoesNotPassThroughAndTheNearerTargetComesFirst()
    {
        Entities entities;
        const int shot = entities.addKind({});
        const int target = entities.addKind({});
        put(entities, shot, {-50'000, 0, 0}, {50'000, 0, 0});
        const int far = put(entities, target, {20'000, 0, 0}, {20'000, 0, 0});
        const int near = put(entities, target, {-20'000, 0, 100}, {-20'000, 0, 100});
        const auto hits = *findHits(entities, shot, target);
        QCOMPARE(hits.size(), 2U);
        QCOMPARE(hits[0].slotB, near);
        QCOMPARE(hits[1].slotB, far);
    }

    void theGridFindsWhatTestingEveryPairFinds()
    {
        QRandomGenerator random(2);
        for (int run = 0; run < 24; ++run) {
            Entities entities;
            entities.addKind({run % 3 == 0 ? Body::Walker : Body::Ghost});
            entities.addKind({});
            const int side = run % 8 == 7 ? kMaxCoordinate / 2 : 8000 << (run % 4);
            const auto within = [&](int half) {
                return Vec3{random.bounded(-half, half), random.bounded(-500, 500), random.bounded(-half, half)};
            };
            for (int slot = 0; slot < 300; ++slot) {
                // A few are huge or very fast, and lie across many cells.
                const Vec3 from = within(slot % 2 == 0 ? side : 8000);
                const Vec3 move = within(slot % 41 == 0 ? 50'000 : 600);
                put(entities, random.bounded(2), from, {from.x + move.x, from.y + move.y, from.z + move.z});
                entities.at(Column::Radius, slot) = random.bounded(slot % 53 == 0 ? 20'000 : 500);
            }
            const int other = run % 2;
            std::vector<std::tuple<int, int, int>> expected;
            for (int pair = 0; pair < 300 * 300; ++pair) {
                const auto [a, b] = std::div(pair, 300);
                const bool counts = entities.at(Column::Kind, a) == 0 && entities.at(Column::Kind, b) == other
                    && (other == 1 || a < b);
                if (const auto time = counts ? timeOfContact(entities, a, b) : std::nullopt)
                    expected.emplace_back(*time, a, b);
            }
            std::sort(expected.begin(), expected.end());
            std::vector<std::tuple<int, int, int>> found;
            for (const auto hits = findHits(entities, 0, other); const Hit& hit : *hits)
                found.emplace_back(hit.time, hit.slotA, hit.slotB);
            QVERIFY(!expected.empty());
            QVERIFY(found == expected);
        }
    }

    void agreesWithSamplingTheMoveWalkersIncluded()
    {
        QRandomGenerator random(1);
        Entities entities;
        entities.addKind({Body::Walker});
        entities.addKind({});
        const auto place = [&] { return Vec3{random.bounded(6000), random.bounded(4000), random.bounded(6000)}; };
        for (int slot = 0; slot < 120; ++slot) {
            const Vec3 from = place();
            put(entities, slot % 2, from, place());
        }
        QSet<QPair<int, int>> found;
        for (const auto hits = findHits(entities, 0, 1); const Hit& hit : *hits)
            found.insert({hit.slotA, hit.slotB});
        QVERIFY(found.size() > 100);

        for (int pair = 0; pair < 3600; ++pair) {
            const int walker = 2 * (pair / 60);
            const int ghost = 2 * (pair % 60) + 1;
            const auto offset = [&](Column first) {
                const Vec3 a = entities.vector(first, ghost);
                const Vec3 b = entities.vector(first, walker);
                return QVector3D(a.x - b.x, a.y - b.y, a.z - b.z);
            };
            float nearest = 1e9;
            for (int part = 0; part <= 300; ++part) {
                const QVector3D at = offset(Column::FromX) + (offset(Column::X) - offset(Column::FromX)) * part / 300;
                nearest = std::min(nearest, at.distanceToPoint({0, std::clamp(at.y(), 0.0F, 1700.0F), 0}));
            }
            if (std::abs(nearest - 600) > 5)
                QCOMPARE(found.contains({walker, ghost}), nearest < 600);
        }
    }
};

TSUMIKI_TEST(HitsTest)
#include "HitsTest.moc"
