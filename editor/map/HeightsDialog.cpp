#include "editor/map/HeightsDialog.h"

#include "editor/widgets/Fields.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QtConcurrent>

namespace tsumiki {

namespace {

constexpr QSize kReliefSize(340, 340);

/// In its materials' colours or else the map's, lit from the top left, and paler the higher it is.
QImage reliefOf(const Landscape& landscape, const MapColours& colours)
{
    const core::Heightmap& heights = landscape.heights;
    const QSize cells(heights.width(), heights.depth());
    const QSize shown = cells.scaled(kReliefSize, Qt::KeepAspectRatio).expandedTo({1, 1});
    const int tallest = std::max(heights.tallest(heights.bounds()), 1);
    QList<QColor> paints;
    for (const ReadyMaterial material : landscape.materials)
        paints << QColor(materialOf(material).color.value_or(QString()));
    const auto cellAt = [&](int x, int y) {
        return core::Cell{std::max(x, 0) * cells.width() / shown.width(),
                          std::max(y, 0) * cells.height() / shown.height()};
    };
    QImage relief(shown, QImage::Format_RGB32);
    for (int y = 0; y < shown.height(); ++y) {
        for (int x = 0; x < shown.width(); ++x) {
            const int height = heights.at(cellAt(x, y));
            const int slope = std::clamp(height - heights.at(cellAt(x - 2, y - 2)), -3, 3);
            const QColor colour = paints.isEmpty() ? QColor(colours.of(height)).lighter(85 + 45 * height / tallest)
                                                   : paints[landscape.paint.at(cellAt(x, y)) - 1];
            relief.setPixelColor(x, y, colour.lighter(100 + 14 * slope));
        }
    }
    return relief;
}

} // namespace

HeightsDialog::HeightsDialog(const QString& title, MapColours colours, QWidget* parent)
    : QDialog(parent), m_colours(std::move(colours)), m_form(new FormLayout), m_picture(new QLabel)
{
    setWindowTitle(title);
    m_picture->setObjectName("preview");
    m_picture->setFixedSize(kReliefSize);
    m_picture->setAlignment(Qt::AlignCenter);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_picture);
    layout->addLayout(m_form);
    layout->addWidget(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_work, &QFutureWatcherBase::finished, this, [this] {
        m_picture->setPixmap(QPixmap::fromImage(m_work.result().second));
        remake();
    });
}

void HeightsDialog::addNumber(const QString& name, const QString& label, int min, int max, int value)
{
    QSpinBox* box = m_boxes.emplaceBack(spinBox(name, min, max));
    box->setValue(value);
    box->setKeyboardTracking(true);
    m_form->addRow(label, box);
    connect(box, &QSpinBox::valueChanged, this, &HeightsDialog::remake);
}

std::optional<Landscape> HeightsDialog::ask(Make make)
{
    m_make = std::move(make);
    remake();
    m_boxes.first()->setFocus();
    m_boxes.first()->selectAll();
    if (exec() != Accepted)
        return std::nullopt;
    return m_madeFrom == numbers() ? m_work.result().first : m_make(numbers());
}

QList<int> HeightsDialog::numbers() const
{
    QList<int> values;
    for (const QSpinBox* box : m_boxes)
        values << box->value();
    return values;
}

void HeightsDialog::remake()
{
    if (m_work.isRunning() || m_madeFrom == numbers())
        return;
    m_madeFrom = numbers();
    m_work.setFuture(QtConcurrent::run([make = m_make, values = m_madeFrom, colours = m_colours] {
        const Landscape made = make(values);
        return std::pair(made, reliefOf(made, colours));
    }));
}

} // namespace tsumiki
