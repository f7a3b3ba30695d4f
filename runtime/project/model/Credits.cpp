#include "project/model/Credits.h"

#include <QHash>

namespace tsumiki {

QStringList creditLinesOf(const Project& project)
{
    QHash<QString, QString> licences(project.settings.licences.begin(), project.settings.licences.end());
    QStringList lines;
    const auto add = [&](const QString& asset, const QString& credit, const QString& licence) {
        if (!project.files.contains(kAssetFolder + asset))
            return;
        if (licence.isEmpty() || credit.contains(licence))
            lines << credit;
        else
            lines << (credit.isEmpty() ? licence : credit + " (" + licence + ')');
    };
    for (const auto& [asset, credit] : project.settings.credits)
        add(asset, credit.trimmed(), licences.take(asset).trimmed());
    for (const auto& [asset, licence] : project.settings.licences) {
        if (licences.contains(asset))
            add(asset, {}, licence.trimmed());
    }
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines;
}

} // namespace tsumiki
