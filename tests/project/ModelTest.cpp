#include "common/JsonText.h"
#include "project/schema/Field.h"
#include "project/storage/ProjectFolder.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

/// The typed model, and what comes from its description.
class ModelTest : public QObject {
    Q_OBJECT

    /// Some of the fields in any order, with keys that nobody knows among them.
    static Json randomRecord(const Fields& fields, QRandomGenerator& random)
    {
        std::vector<std::pair<std::string, Json>> members{{"mine", {1.5, nullptr}}};
        for (const Field& field : fields) {
            if (!field.isRequired && (field.ownCheck || random.bounded(3) == 0))
                continue;
            const auto one = [&]() -> Json {
                const auto number = static_cast<double>(random.bounded(field.min, field.max + 1));
                switch (field.sort) {
                case Field::Sort::Flag:
                    return random.bounded(2) == 0;
                case Field::Sort::Integer:
                case Field::Sort::Expression:
                case Field::Sort::Number:
                    return field.ownCheck                                          ? Json(1)
                        : random.bounded(2) == 0 && field.defaultValue.is_number() ? field.defaultValue
                                                                                   : Json(number);
                case Field::Sort::Word:
                    return field.words.back().word;
                case Field::Sort::Record:
                    return field.isNullable && random.bounded(4) == 0 ? Json() : randomRecord(*field.members, random);
                default:
                    return "#abc";
                }
            };
            members.emplace_back(field.key,
                                 field.count == Field::Count::One        ? one()
                                     : field.count == Field::Count::List ? Json::array({one(), one()})
                                                                         : Json{{"z", one()}, {"a", one()}});
        }
        std::shuffle(members.begin(), members.end(), random);
        return Json::object_t(members.begin(), members.end());
    }

private Q_SLOTS:
    void whatIsReadIsWrittenTheSameAndAnEditChangesOnlyItsKey()
    {
        for (quint32 seed = 0; seed < 200; ++seed) {
            QRandomGenerator random(seed);
            Json json = randomRecord(describedFields<Settings>(), random);
            Result<Settings> settings = settingsFrom(json);
            VERIFY_OK(settings);
            QCOMPARE(toBytes(toJson(*settings)), toBytes(json));

            const Settings before = *settings;
            const int defaultValue = std::exchange(settings->meta.rounds, settings->meta.rounds % 98 + 2);
            json["meta"]["rounds"] = settings->meta.rounds;
            QCOMPARE(toBytes(toJson(*settings)), toBytes(json));
            settings->meta.rounds = defaultValue;
            QVERIFY(*settings == before);
        }
    }

    void aNewRecordHasOnlyWhatIsNotDefault()
    {
        COMPARE_JSON(toJson(Kind{.jump = 2000, .attack = {.weapon = core::Weapon::Swing}}),
                     "{\"body\": \"ghost\", \"jump\": 2000, \"attack\": {\"with\": \"swing\"}}");
        COMPARE_JSON(toJson(Thing{.kind = "a", .x = 0.5}), "{\"kind\": \"a\", \"x\": 0.5, \"z\": 0, \"facing\": 0}");
    }

    void copiesOfAMapShareWhatNeitherHasEdited()
    {
        const Map map = Game().map("1,2", "[{\"kind\": \"a\"}]").project.maps["main"];
        Map copy = map;
        copy.editThings().add({"b"});
        QVERIFY(&copy.heights() == &map.heights() && map.things().size() == 1);
        copy = map;
        copy.editHeights().set({0, 0}, 7);
        QVERIFY(&*copy.things().begin() == &*map.things().begin() && map.heights().at({0, 0}) == 1);
    }

    void aGridReadsTheSameHoweverItsJsonIsSpelt()
    {
        for (const char* file :
             {"{\"heights\":[[0,10],[255,3]]}", "{ \"heights\" :\r\n\t[ [ 0 , 10 ] , [255,3] ] }",
              "{\"heights\":[[0,1e1],[255.0,3]]}", "{\"old\":{\"heights\":[[9]]},\"heights\":[[0,10],[255,3]]}",
              "{\"heights\":[[9]],\"heights\":[[0,10],[255,3]]}"})
            QCOMPARE(readMap(file).value_or(Map()).heights(), heightsFrom("0,10\n255,3"));
        for (const char* file : {"{\"heights\":[[01]]}", "{\"heights\":[[1],]}", "{\"heights\":[[1]]",
                                 "{\"heights\":[[-1]]}", "{\"heights\":[[1"})
            QVERIFY2(!readMap(file), file);
        VERIFY_CONTAINS(errorOf(readMap("{\"heights\":[\n[1],\n[2]],\n oops}")), "line 4");
    }
};

TSUMIKI_TEST(ModelTest)
#include "ModelTest.moc"
