#pragma once

#include "project/expressions/Syntax.h"
#include "project/model/Project.h"

namespace tsumiki {

/// The names that an expression in a project can use.
struct Vocabulary {
    QStringList variables = {};
    /// Ids, but for `self` and `player`.
    QStringList things = {};
    /// Those that any thing has of its own.
    QStringList ownVariables = {};
    /// The variables that are items or quests, and the items that can be equipped.
    QStringList itemsAndQuests = {};
    QStringList equipment = {};
    QStringList bonuses = {};

    /// With no `map`, it has the things of every map. The parameters of a `namedEvent` come first.
    static Vocabulary of(const Project& project, const QString& map, const QString& namedEvent = {});
    /// One of the author's own, where there is any, that is no item or quest.
    QString someVariable() const;
};

struct Suggestion {
    /// What is put in, and what the list shows.
    QString text;
    QString label;
};

struct Suggestions {
    /// How many of the last letters one of them replaces.
    qsizetype replaced = 0;
    std::vector<Suggestion> list = {};
};

/// For the place at the end of `typed`, which is the start of an expression.
Suggestions suggestionsAfter(const QString& typed, const Vocabulary& vocabulary, ExpressionUse use);

/// The first in the `{…}` of a text, with its place in that text.
std::optional<SyntaxError> errorInText(const QString& text, const Vocabulary& vocabulary);

} // namespace tsumiki
