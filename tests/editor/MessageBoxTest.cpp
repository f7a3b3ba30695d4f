#include "desktop/render/GameView.h"
#include "tests/support/Suite.h"
#include "tests/support/Yard.h"
#include "tests/support/desktop/OverlayItems.h"
#include "tests/support/desktop/Pictures.h"
#include "tests/support/editor/Studio.h"

#include <QQuickItem>

using namespace tsumiki;

/// The message box and the bubble over a speaker, as the desktop draws them.
class MessageBoxTest : public QObject {
    Q_OBJECT

    static Project startingWith(const Json& action)
    {
        return Yard().mapEvents(toBytes(Json::array({{{"on", "start"}, {"do", Json::array({action})}}}))).project;
    }

    static QQuickItem& itemOf(Studio& studio, const QString& id)
    {
        QQuickItem* item = overlayItem(studio.view(), id);
        if (!item)
            qFatal("The overlay has no %s.", qPrintable(id));
        return *item;
    }

private Q_SLOTS:
    void aLongMessageHasLettersAsLargeAsAShortOne()
    {
        QList<int> sizes;
        for (const int repeats : {1, 200}) {
            Studio studio(startingWith({{"say", QString("The mill turns. ").repeated(repeats)}}));
            QVERIFY(studio.play() && studio.waitTicks(2));
            sizes << itemOf(studio, "messageText").property("font").value<QFont>().pixelSize();
            QVERIFY(placeOf(itemOf(studio, "message")).top() > studio.view().height() / 2.0);
        }
        QVERIFY(sizes[0] >= 12);
        QCOMPARE(sizes[1], sizes[0]);
    }

    void longChoicesWrapAndTheChosenOneIsScrolledTo()
    {
        const Json choice{{"text", QString("I will carry the parcel over the pass. ").repeated(8)}};
        Studio studio(startingWith({{"ask", "?"}, {"choices", Json(9, choice)}}));
        QVERIFY(studio.play() && studio.waitTicks(2));
        const QQuickItem& last = itemOf(studio, "choice8Text");
        QVERIFY(last.property("lineCount").toInt() > 1 && !last.property("truncated").toBool());
        const QRectF list = placeOf(itemOf(studio, "choices")).adjusted(-1, -1, 1, 1);
        QVERIFY(list.top() >= 0 && !list.contains(placeOf(last)));
        QTest::keyClick(&studio.view(), Qt::Key_Up);
        QVERIFY(eventually([&] { return list.contains(placeOf(last)); }));
    }

    void theBubbleShowsWhatIsPressedToTalk()
    {
        const Yard game(R"([{"kind": "post", "x": 1000, "events": [{"on": "talk", "do": [{"say": "Hi"}]}]}])");
        Match match(game.project, {}, Session::Mode::Play);
        match.frame(5);
        const auto pictureWith = [&](const QString& key) {
            const View view{.size = {800, 600}, .talkKey = key};
            return pictureOf(match.frame(0, view), view.size);
        };
        const QImage usual = pictureWith({});
        QCOMPARE(pictureWith("E"), usual);
        QVERIFY(pictureWith("J") != usual && pictureWith("Gamepad") != usual);
        QVERIFY(countPixels(pictureWith("Right Shift"), Qt::white) > 3 * countPixels(usual, Qt::white));
    }
};

TSUMIKI_TEST(MessageBoxTest)
#include "MessageBoxTest.moc"
