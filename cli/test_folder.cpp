#include "cli/test_folder.hpp"
#include <fmt/format.h>
#include <set>
#include <stonecheck/properties/support/dice.hpp>
#include <stonecheck/properties/support/errors.hpp>
#include "properties/support/text.hpp"

namespace stonecheck::cli {
namespace {

constexpr const char* hidden_manifest = ".stonecheck-tests";
/// problemtools refuses a hidden file in a problem's folder.
constexpr const char* visible_manifest = "stonecheck-tests.txt";

std::string manifest_line(const std::string& name, const std::string& content) {
  return fmt::format("{} {:016x}", name, mix_text(1, content));
}

/// The files that have a name which we might write: 01.in, secret/12.ans.
Words files_named_like_ours(const Path& folder) {
  Words names;
  for (const char* below : {"", "sample", "secret", "data/sample", "data/secret"}) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder / below, ignored)) {
      const Path& file = entry.path();
      const std::string stem = file.stem().string();
      const bool is_numbered = stem.size() == 2 && stem.find_first_not_of("0123456789") == std::string::npos;
      if (is_numbered && has(Words{".in", ".ans", ".out"}, file.extension()))
        names.push_back((below / file.filename()).string());
    }
  }
  return names;
}

Words manifest_of(const Path& folder) {
  Words lines;
  for (const Path& file : {folder / hidden_manifest, folder / visible_manifest}) {
    for (const std::string& line : std::filesystem::exists(file) ? split(read_file(file), "\r\n") : Words{}) {
      const Words words = split(line);
      if (words.size() != 2 || words[1].size() != 16)
        throw BadInput(file.string() + " was not written by `stonecheck tests`; move it, or name another --out");
      lines.push_back(line);
    }
  }
  return lines;
}

bool is_ours(const Path& folder, const Words& manifest, const std::string& name) {
  return is_regular_file(symlink_status(folder / name)) && has(manifest, manifest_line(name, read_file(folder / name)));
}

void require_ours(const Path& folder, const Words& names) {
  const Words manifest = manifest_of(folder);
  for (const std::string& name : names) {
    if (!exists(symlink_status(folder / name)) || is_ours(folder, manifest, name)) continue;
    throw BadInput(fmt::format(
        "{} was not written by `stonecheck tests`, or has been changed since; move or rename it, or name another --out",
        (folder / name).string()));
  }
}

/// Those of an earlier run that are as it left them.
Words our_files(const Path& folder) {
  const Words manifest = manifest_of(folder);
  Words names;
  for (const std::string& line : manifest) {
    const Path name = split(line).front();
    if (name.is_relative() && !has(name, "..") && is_ours(folder, manifest, name)) names.push_back(name);
  }
  return names;
}

}  // namespace

void require_only_our_tests(const Path& folder) {
  if (std::filesystem::exists(folder) && !std::filesystem::is_directory(folder))
    throw BadInput(folder.string() + " is not a folder");
  require_ours(folder, files_named_like_ours(folder));
}

void require_may_replace(const Path& folder, const FolderFiles& files) {
  Words names;
  for (const auto& [name, content] : files) names.push_back(name);
  require_ours(folder, names);
}

void write_test_folder(const Path& folder, const FolderFiles& files, bool may_hide_a_file) {
  require_only_our_tests(folder);
  require_may_replace(folder, files);
  const char* manifest_name = may_hide_a_file ? hidden_manifest : visible_manifest;
  Words lines;
  for (const auto& [name, content] : files) lines.push_back(manifest_line(name, content));
  // Until all is written, the files of both runs are ours.
  write_atomically(folder / manifest_name, join(manifest_of(folder), "\n") + "\n" + join(lines, "\n") + "\n");
  for (const std::string& name : our_files(folder)) {
    if (!files.contains(name)) std::filesystem::remove(folder / name);
  }
  for (const auto& [name, content] : files) write_atomically(folder / name, content);
  write_atomically(folder / manifest_name, join(lines, "\n") + "\n");
  std::filesystem::remove(folder / (may_hide_a_file ? visible_manifest : hidden_manifest));
}

}  // namespace stonecheck::cli
