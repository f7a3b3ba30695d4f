#include "project/model/References.h"
#include "tests/support/Games.h"
#include "tests/support/Suite.h"

using namespace tsumiki;

class RenameTest : public QObject {
    Q_OBJECT

    static Game coins()
    {
        return Game("{\"kinds\": {\"coin\": {}, \"imp\": {}}, \"meta\": {\"sounds\": {\"coin\": \"coin.wav\"}}}")
            .map("0")
            .map("0", "[]", "top")
            .map("0", "[]", "cave")
            .file("sprites/coin.json", "{}")
            .file("sprites/leaf.json", "{}");
    }

    static QStringList linesLeft(const Project& project, Named what, const QString& name)
    {
        QStringList lines;
        for (const Reference& use : usesOf(project, what, name))
            lines << use.text();
        return lines;
    }

private Q_SLOTS:
    void aNameWithOneMeaningIsFollowedEverywhere()
    {
        for (const auto& [what, name] :
             {std::pair(Named::Kind, "imp"), {Named::Map, "cave"}, {Named::Sprite, "leaf"}}) {
            const QString script = "const a = ['%1', \"%1\", `%1`], b = '%2s', %2 = 1;";
            Project project
                = coins().rules(fill(script, name, name).toUtf8()).visual(fill(script, name, name).toUtf8()).project;
            renameEverywhere(project, what, name, "洞窟");
            QCOMPARE(project.files[kRulesFile], fill(script, "洞窟", name).toUtf8());
            QCOMPARE(project.files[kVisualFile], project.files[kRulesFile]);
        }
    }

    void aNameWithSeveralIsFollowedOnlyWhereItIsMeant()
    {
        const QString rules
            = "const k = '%1'; g.spawn('%1'); g.hits('imp', '%1'); g.effect('coin'); g.label('coin', 1);";
        const QString visual = "ctx.sprite('%2'); e.kind === '%1';\nif (effect.name === 'coin');";
        const Project before
            = coins().rules(fill(rules, "coin").toUtf8()).visual(fill(visual, "coin", "coin").toUtf8()).project;
        Project project = before;
        renameEverywhere(project, Named::Kind, "coin", "gem");
        QCOMPARE(project.files[kRulesFile], fill(rules, "gem").toUtf8());
        QCOMPARE(project.files[kVisualFile], fill(visual, "gem", "coin").toUtf8());
        QCOMPARE(linesLeft(project, Named::Kind, "coin"), QStringList{"visual.js:2"});

        project = before;
        renameEverywhere(project, Named::Sprite, "coin", "gem");
        QCOMPARE(project.files[kRulesFile], before.files.at(kRulesFile));
        QCOMPARE(project.files[kVisualFile], fill(visual, "coin", "gem").toUtf8());

        project = coins().rules("g.loadMap('top'); g.label('a', 'b', 'top');").project;
        renameEverywhere(project, Named::Map, "top", "roof");
        QCOMPARE(project.files[kRulesFile], "g.loadMap('roof'); g.label('a', 'b', 'top');");
    }

    void aScriptInShiftJisKeepsItsOtherBytes()
    {
        Project project = coins().rules("g.spawn('imp'); // \x97\x45\x8e\xd2").project;
        renameEverywhere(project, Named::Kind, "imp", "elf");
        QCOMPARE(project.files[kRulesFile], "g.spawn('elf'); // \x97\x45\x8e\xd2");
        renameEverywhere(project, Named::Kind, "elf", "妖精");
        QCOMPARE(linesLeft(project, Named::Kind, "elf"), QStringList{"game.js:1"});
    }
};

TSUMIKI_TEST(RenameTest)
#include "RenameTest.moc"
