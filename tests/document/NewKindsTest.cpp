#include "editor/edits/NewKinds.h"

#include "editor/library/Library.h"
#include "project/compile/SolidForms.h"
#include "tests/files/Glb.h"
#include "tests/support/NativeMatch.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class NewKindsTest : public QObject {
    Q_OBJECT

    static Project with(const QString& model, const QByteArray& glb)
    {
        return Game().file(kAssetFolder + model, glb).project;
    }

    static core::Vec3 sizeOf(const QString& model, const QByteArray& glb)
    {
        Project project = with(model, glb);
        const QString kind = kindFor(project, {Placeable::Type::Model, model});
        return drawnSizeOf(project, project.settings.kinds.value(kind));
    }

    /// Each list is a bone, and the meshes that hang from it.
    static QStringList hiddenOf(const QList<QStringList>& bones)
    {
        Glb glb = Glb::ofBoxes({{0, 0, 0, 1, 1, 1}});
        Json& nodes = glb.json["nodes"];
        for (const QStringList& bone : bones) {
            Json children = Json::array();
            for (const QString& mesh : bone.mid(1)) {
                children.push_back(nodes.size());
                nodes.push_back({{"name", mesh}, {"mesh", 0}});
            }
            nodes.push_back({{"name", bone.first()}, {"children", children}});
        }
        QStringList hidden = modelAppearance(with("a.glb", glb.bytes()), "a.glb").hide;
        hidden.sort();
        return hidden;
    }

private Q_SLOTS:
    void aFirstHeroBeatsASlime()
    {
        for (const bool isDropped : {false, true}) {
            Project project = Game().map(QString("0,0,0,0,0\n").repeated(5)).project;
            const QString sprite = borrow(project, Named::Sprite, "girl");
            addThing(project, kFirstMapName, borrow(project, Named::Kind, "blue-slime"), {2, 1});
            project.settings.kinds["blue-slime"].moves = core::Behaviour::None;
            Document document;
            document.open({"unused", project});
            if (isDropped)
                placeThing(document, kFirstMapName, {Placeable::Type::Sprite, sprite}, {2, 2});
            else
                playAs(document, {.sprite = sprite}, "Play");
            Game game;
            game.project = document.project();
            QVERIFY(game.project.settings.kinds.value(playerThing(*document.map(kFirstMapName))->kind).health);
            NativeMatch match(game);
            QCOMPARE(match.wait(5).countOf("blue-slime"), 1);
            QCOMPARE(match.tap("KeyF").wait(30).countOf("blue-slime"), 0);
        }
    }

    void aTallModelBecomesAHeroWhoFitsThroughADoor()
    {
        Glb giant = Glb::ofBoxes({{0, 0, 0, 1, 3, 1}});
        giant.json["animations"] = Json::array({{{"name", "walk"}}});
        Document document;
        document.open({"unused", Game().map("0,0\n").file("assets/giant.glb", giant.bytes()).project});
        placeThing(document, kFirstMapName, {Placeable::Type::Model, "giant.glb"}, {});
        QCOMPARE(document.project().settings.kinds.value("giant").height.value_or(0), 1900);
    }

    void aCharacterHoldsOneWeaponAndOneShield()
    {
        QCOMPARE(hiddenOf({{"Hand_L", "Dagger", "ShieldRound", "ShieldTall"}, {"Hand_R", "Axe", "Bow", "Thumb"}}),
                 (QStringList{"Bow", "Dagger", "ShieldTall"}));
        QCOMPARE(hiddenOf({{"socket.r", "Mug", "Wand", "Staff"}}), (QStringList{"Mug", "Staff"}));
        QCOMPARE(hiddenOf({{"右手", "剣", "斧"}}), QStringList{"斧"});
        QCOMPARE(hiddenOf({{"Hand_L", "Bow"}, {"Hand_R", "Finger1", "Finger2"}, {"Back", "Sword", "Axe"}}),
                 QStringList());
        QCOMPARE(modelAppearance(with("a.glb", "glTF, but damaged"), "a.glb").hide, QStringList());
    }

    void aHouseHasAHousesSizeInAnyUnit()
    {
        const auto box = [](float side) { return Glb::ofBoxes({{0, 0, 0, 1.2F * side, side, side}}).bytes(); };
        QCOMPARE(sizeOf("small_cottage.glb", box(0.8F)).y, 5000);
        QCOMPARE(sizeOf("building-a.glb", box(700)).y, 5000);
        QCOMPARE(sizeOf("inn.glb", box(7)).y, 7000);
        QCOMPARE(sizeOf("house_door.glb", box(2)).y, 2000);
        QCOMPARE(sizeOf("crate.glb", box(1)).y, 1000);
    }

    void realPacksComeInSensibly()
    {
        if (corpusPath("models").isEmpty())
            QSKIP("There is no corpus.");
        const auto bytesOf
            = [](const QString& name) { return must(readFile(corpusPath("models/" + name), 64 * 1024 * 1024)); };
        const QStringList hidden = modelAppearance(with("a.glb", bytesOf("Knight.glb")), "a.glb").hide;
        QVERIFY(hidden.filter("Sword").size() == 2 && hidden.filter("Shield").size() == 3 && hidden.size() == 5);
        QVERIFY(sizeOf("a.glb", bytesOf("house.gltf.glb")).y >= 4000);
        QVERIFY(sizeOf("sedan.glb", bytesOf("sedan.glb")).y < 2000);
    }
};

TSUMIKI_TEST(NewKindsTest)
#include "NewKindsTest.moc"
