// A changelog holds only the texts of its changesets. Commit hashes mean nothing to users, and every package
// always moves to the new version of the others.
module.exports = {
  getReleaseLine: async ({ summary }) => `- ${summary.replaceAll('\n', '\n  ')}`,
  getDependencyReleaseLine: async () => '',
};
