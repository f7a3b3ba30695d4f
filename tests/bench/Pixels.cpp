#include "editor/edits/BandedPng.h"
#include "editor/sprites/PixelView.h"
#include "editor/sprites/Swatches.h"
#include "tests/bench/Measure.h"
#include "tests/support/editor/Studio.h"

namespace tsumiki {
namespace {

constexpr int kBenchFrameSide = 64;

/// With a figure in every frame.
Project projectWithSheetOf(QSize size)
{
    const QImage hero(TSUMIKI_SOURCE_DIR "/resources/templates/village/assets/hero.png");
    QImage image(size, QImage::Format_ARGB32);
    image.fill(0);
    Sprite sprite;
    sprite.image = "sheet.png";
    const SheetGrid& grid = sprite.grid.emplace(SheetGrid::ofCells(size, {kBenchFrameSide, kBenchFrameSide}));
    QPainter painter(&image);
    for (int cell = 0; cell < grid.columns * grid.rows; ++cell) {
        sprite.frames.push_back({grid.rectOf(cell % grid.columns, cell / grid.columns)});
        painter.drawImage(sprite.frames.back().area.topLeft() + QPoint(12, 4), hero,
                          {cell % 6 * 40, cell / 6 % 4 * 56, 40, 56});
    }
    painter.end();
    sprite.clips = {{"walk", Clip::Mode::Loop, {{kDown, {{{0}, {1}, {2}}}}}}};
    Project project = Game().project;
    project.files[kAssetFolder + sprite.image] = BandedPng(image).file();
    project.files[spritePath("sheet")] = writeSprite(sprite);
    return project;
}

void benchStrokesOn(QSize size)
{
    Studio studio(projectWithSheetOf(size));
    studio.showTab("Sprites");
    studio.click("draw-mode");
    auto* view = studio.shown<PixelView>();
    while (view->sceneRect().width() != kBenchFrameSide)
        runFor(100);
    auto* colours = studio.shown<Swatches>("standardColours");
    const auto send = [view](QEvent::Type type, int x, int y) {
        const QPoint place = view->mapFromScene(x + 0.5, y + 0.5);
        QMouseEvent event(type, place, place, type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton,
                          type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton, {});
        QApplication::sendEvent(view->viewport(), &event);
    };
    int strokes = 0;
    report(fill("A stroke of the pencil across a frame of a %1 x %2 sheet, from press to undo step", size.width(),
                size.height()),
           2, 11, [&] {
               // The preview and the audit catch up with the last one.
               runFor(size.width() > 1024 ? 1500 : 200);
               colours->setCurrentRow(++strokes % colours->count());
               return millisecondsOf([&] {
                   send(QEvent::MouseButtonPress, 0, 0);
                   for (int step = 1; step < kBenchFrameSide; step += 2)
                       send(QEvent::MouseMove, step, step);
                   send(QEvent::MouseButtonRelease, kBenchFrameSide - 1, kBenchFrameSide - 1);
               });
           });
    if (studio.window.document().undoStack().count() != strokes)
        qFatal("A stroke drew nothing.");
    studio.window.document().undoStack().setClean();
}

} // namespace

void benchPixels()
{
    for (const QSize size : {QSize(256, 256), QSize(4096, 4096), QSize(limits::kImageSide, 2048)})
        benchStrokesOn(size);
}

} // namespace tsumiki
