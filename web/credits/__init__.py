"""The site's page of credits, made from the files that the site carries. What has no licence stops the build."""
