#include "editor/map/RegionClipboard.h"

#include "editor/edits/RegionFile.h"
#include "editor/widgets/Dialogs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace tsumiki {
namespace {

const QString kRegionType = "application/x-tsumiki-region";

/// It is written out, with all its files, only when another program asks for it.
class RegionData : public QMimeData {
public:
    RegionData(Region region, QString folder) : m_region(std::move(region)), m_folder(std::move(folder)) {}

    CopiedRegion regionFor(const Document& document) const { return {m_region, document.folder() == m_folder}; }
    QStringList formats() const override { return QMimeData::formats() << kRegionType; }

protected:
    QVariant retrieveData(const QString& type, QMetaType wanted) const override
    {
        return type == kRegionType ? writeRegion(m_region) : QMimeData::retrieveData(type, wanted);
    }

private:
    Region m_region;
    QString m_folder;
};

} // namespace

void copyToClipboard(const Document& document, Region region, const QString& numbers)
{
    auto* data = new RegionData(std::move(region), document.folder());
    if (!numbers.isEmpty())
        data->setText(numbers);
    QGuiApplication::clipboard()->setMimeData(data);
}

bool clipboardHasRegion()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    return data && data->hasFormat(kRegionType);
}

std::optional<Result<CopiedRegion>> regionOnClipboard(const Document& document, QWidget* parent)
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (const auto* own = dynamic_cast<const RegionData*>(data))
        return own->regionFor(document);
    return inBackground(
        parent, Text::tr("Reading what was copied…"), [bytes = data ? data->data(kRegionType) : QByteArray()] {
            return readRegion(bytes).map_error(inFile(Text::tr("The clipboard"))).map([](Region region) {
                return CopiedRegion{std::move(region)};
            });
        });
}

} // namespace tsumiki
