#include "properties/programs/mirror.hpp"
#include <algorithm>
#include <deque>
#include <set>
#include "properties/support/watch.hpp"

namespace stonecheck {
namespace {

namespace fs = std::filesystem;

struct CopyBudget {
  std::uint64_t entries = 0;
  std::uint64_t bytes = 0;
  std::uint64_t bytes_of_one_file = 0;
};

constexpr CopyBudget for_what_is_named{20'000, 1024 * megabyte, 1024 * megabyte};
constexpr CopyBudget for_the_folder{5000, 128 * megabyte, 64 * megabyte};
constexpr CopyBudget for_what_is_around{1000, 16 * megabyte, 2 * megabyte};
constexpr int mirrored_parents = 3;

Path place_in(const Path& scratch, const Path& real) { return scratch / "mirror" / real.relative_path(); }

/// Sorted, so that the same files are copied each time.
std::vector<Path> worth_copying_in(const Path& folder) {
  std::vector<Path> paths;
  std::error_code ignored;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
    const std::string name = entry.path().filename().string();
    if (!has(Words{".git", ".stonecheck", "node_modules"}, name) && !name.starts_with("stonecheck-scratch-"))
      paths.push_back(entry.path());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

/// Level by level, through links too, and passing over what is `done`. Returns the first path that had no room.
std::string copy_tree(std::deque<Path> waiting, const Path& scratch, CopyBudget room, std::set<Path>& done) {
  std::string left_out;
  for (; !waiting.empty(); waiting.pop_front()) {
    const Path& path = waiting.front();
    if (room.entries == 0) return left_out.empty() ? path.string() : left_out;
    if (!done.insert(path).second) continue;
    --room.entries;
    std::error_code error;
    if (fs::is_directory(path, error)) {
      fs::create_directories(place_in(scratch, path), error);
      for (const Path& inner : worth_copying_in(path)) waiting.push_back(inner);
    } else if (fs::is_regular_file(path, error)) {
      const std::uint64_t bytes = fs::file_size(path, error);
      const bool fits = bytes <= std::min(room.bytes, room.bytes_of_one_file);
      fs::create_directories(place_in(scratch, path).parent_path(), error);
      if (fits && fs::copy_file(path, place_in(scratch, path), error)) room.bytes -= bytes;
      if (!fits && left_out.empty()) left_out = path.string();
    }
  }
  return left_out;
}

Path whole_path(const Path& path) { return fs::weakly_canonical(fs::absolute(path)); }

}  // namespace

Path empty_mirror_of(const Path& real, const Path& scratch) {
  const Path whole = whole_path(real);
  make_folder(place_in(scratch, whole));
  // node looks for a library in every folder above the file that wants it.
  for (Path folder = whole; folder != folder.root_path(); folder = folder.parent_path()) {
    std::error_code ignored;
    if (fs::is_directory(folder / "node_modules", ignored))
      fs::create_directory_symlink(folder / "node_modules", scratch / "node_modules", ignored);
  }
  return place_in(scratch, whole);
}

Mirror mirror_of(const Path& real, const Path& scratch, const Words& words) {
  const Path whole = whole_path(real);
  Mirror mirror{empty_mirror_of(whole, scratch)};
  std::deque<Path> named;
  // A word may be a path, or hold some, as a class path and a line of shell do.
  Words parts = split(join(words, " "), " =:;<>|&");
  parts.insert(parts.end(), words.begin(), words.end());
  for (const std::string& word : parts) {
    const Path path = (whole / word).lexically_normal();
    std::error_code ignored;
    const bool is_only_dots = word.find_first_not_of("./") == std::string::npos;
    if (Path(word).is_relative() && !is_only_dots && fs::exists(path, ignored)) named.push_back(path);
  }
  std::set<Path> done;
  mirror.left_out = copy_tree(named, scratch, for_what_is_named, done);
  // The root holds /proc and /sys, which are no files to copy.
  const std::string of_the_folder =
      whole == whole.root_path() ? whole.string() : copy_tree({whole}, scratch, for_the_folder, done);
  if (mirror.left_out.empty()) mirror.left_out = of_the_folder;
  std::deque<Path> parents;
  for (Path folder = whole.parent_path(); folder != folder.root_path() && parents.size() < mirrored_parents;
       folder = folder.parent_path())
    parents.push_back(folder);
  const std::string around = copy_tree(parents, scratch, for_what_is_around, done);
  if (mirror.left_out.empty()) mirror.left_out = around;
  return mirror;
}

}  // namespace stonecheck
