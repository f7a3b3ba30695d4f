#pragma once

#include "common/Result.h"

#include <vector>

// The CSV file that goes to a translator, and comes back from a spreadsheet.

namespace tsumiki {

struct TranslationRow {
    QString id = {};
    /// For the translator. It is not read back.
    QString where = {};
    QString source = {};
    QString translation = {};
    /// Of one that has been read: as a spreadsheet shows it, from 1.
    qsizetype number = 0;
};

struct TranslationFile {
    QString language = {};
    std::vector<TranslationRow> rows = {};
};

/// UTF-8 with a byte order mark, without which Excel takes it for an older encoding. A cell that a spreadsheet would
/// take for a formula, a number or a date has an apostrophe before it.
QByteArray writeTranslationFile(const TranslationFile& file);
/// With any separator, anything above the headings, and its columns in any order and among others.
Result<TranslationFile> readTranslationFile(const QByteArray& bytes);
/// The message names the file.
Result<TranslationFile> loadTranslationFile(const QString& path);

/// `FR` as `fr`, and `pt_br` as `pt-BR`. It fails for what is no language's code.
Result<QString> languageCodeFrom(const QString& typed);

} // namespace tsumiki
